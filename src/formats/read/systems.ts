// Whether two files mean the same by their coordinates, though one gives a code and the other a text or parameters.
import { type CoordinateSystem, GEOGRAPHIC, geographicSystem, projectedSystem, USER_DEFINED } from './place.ts';

/** The keys that hold a projection's method and parameters, or a datum's. */
const DEFINING = /^(Proj(?!ected|LinearUnits)|GeographicType|GeogGeodeticDatum)/;
const WEB_MERCATOR = [3857, 3785, 900913, 102100];

/** Undefined where what the files say cannot be compared. */
export function isSameSystem(a: CoordinateSystem, b: CoordinateSystem): boolean | undefined {
  if (isGeographic(a) !== isGeographic(b)) return false;
  for (const trait of [codeOf, parametersOf, numbersOfText]) {
    if (trait(a) && trait(b)) return trait(a) === trait(b);
  }
  if (zoneOf(a) && zoneOf(b)) return zoneOf(a) === zoneOf(b);
  return undefined;
}

export function systemInWords(system: CoordinateSystem): string {
  const code = codeOf(system);
  const cited = system.GTCitationGeoKey ?? system.GeogCitationGeoKey;
  const given = /CS\["([^"]+)/.exec(textOf(system))?.[1] ?? (code && cited ? String(cited).split(' + ')[0] : '');
  const name = given.replace(/^\w+ Name = |\|.*|^unknown$/gs, '') || undefined;
  if (code) return name ? `${name} (EPSG:${code})` : `EPSG:${code}`;
  return name ?? (isGeographic(system) ? 'degrees' : 'a projection of its own');
}

export function codeOf(system: CoordinateSystem): number | undefined {
  const key = Number(isGeographic(system) ? system.GeographicTypeGeoKey : system.ProjectedCSTypeGeoKey);
  const code = key > 0 && key !== USER_DEFINED ? key : codeInText(textOf(system));
  return code && WEB_MERCATOR.includes(code) ? WEB_MERCATOR[0] : code;
}

/** More programs read a code than a text. */
export function byCode(system: CoordinateSystem): CoordinateSystem {
  const code = system.GTModelTypeGeoKey === USER_DEFINED && codeInText(textOf(system));
  if (!code || code >= USER_DEFINED) return system;
  return isGeographic(system) ? geographicSystem(code) : projectedSystem(code);
}

/** ESRI's text has no code, but always the same names for the commonest systems. */
function codeInText(text: string): number | undefined {
  const stated = /^(?:PROJ|GEOG)CS\[.*AUTHORITY\["EPSG", *"?(\d+)"?\]\s*\]$/s.exec(text)?.[1];
  if (stated) return Number(stated);
  if (text.startsWith('GEOGCS["GCS_WGS_1984"')) return 4326;
  const [, zone, half] = /^PROJCS\["WGS_1984_UTM_Zone_(\d+)([NS])"/.exec(text) ?? [];
  return zone ? (half === 'N' ? 32600 : 32700) + Number(zone) : undefined;
}

function textOf({ PCSCitationGeoKey: citation }: CoordinateSystem): string {
  return /^ESRI PE String = (.*)/s.exec(String(citation))?.[1].trim() ?? '';
}

function isGeographic(system: CoordinateSystem): boolean {
  return system.GTModelTypeGeoKey === GEOGRAPHIC || textOf(system).startsWith('GEOGCS');
}

function parametersOf(system: CoordinateSystem): string | undefined {
  if (!system.ProjCoordTransGeoKey) return undefined;
  const names = Object.keys(system).filter((name) => DEFINING.test(name));
  return String(names.sort().map((name) => `${name} ${Number(system[name]).toPrecision(9)}`));
}

/** Programs spell names in their own ways, and list the same numbers in their own orders. */
function numbersOfText(system: CoordinateSystem): string {
  const numbers = textOf(system).matchAll(/(?:PARAMETER|SPHEROID|UNIT)\["[^"]*", *([-+.\de]+)/gi);
  return String([...numbers].map(([, number]) => Number(number).toPrecision(9)).sort());
}

function zoneOf(system: CoordinateSystem): string | undefined {
  return /UTM[ _]zone[ _](\d+[NS])/i.exec(systemInWords(system))?.[1].toUpperCase();
}
