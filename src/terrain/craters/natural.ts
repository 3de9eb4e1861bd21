// Sets a natural crater into ground of any shape.
import { cosTurns, length, lerp, sinTurns, smoothstep } from '../exact-math.ts';
import { type Heightfield, valueAt } from '../heightfield.ts';
import { CraterForm, type NaturalCrater, REACH } from './form.ts';

const SPOKES = Array.from({ length: 48 }, (_, i) => ({ east: cosTurns(i / 48), south: sinTurns(i / 48) }));
/** The share of a hillside's tilt that is cut and filled away at the rim of a level crater. */
const LEVELLING = 0.45;
/** The least share of its depth that a level crater holds as water. */
const LEAST_HELD = 0.5;

/** The ground that a meteor meets: the plane through its rim, in metres and metres per radius. */
interface Site {
  level: number;
  tiltEast: number;
  tiltSouth: number;
  /** How much deeper than on flat ground the floor has to lie. */
  sinking: number;
}

/**
 * Replaces the ground inside the rim with the crater and lays ejecta around it. With `level`, the floor is level and
 * lies below the whole rim, so the crater holds water. Without, the crater leans with the slope.
 */
export function digNaturalCrater(field: Heightfield, crater: NaturalCrater, level: boolean): void {
  const { width, height, spacing, heights } = field;
  const radius = crater.diameter / 2;
  if (radius === 0) return;
  const form = new CraterForm(crater);
  const site = survey(field, crater, form, level);
  const reach = REACH * radius;
  const lastRow = Math.min(height - 1, Math.floor((crater.y + reach) / spacing));
  for (let row = Math.max(0, Math.ceil((crater.y - reach) / spacing)); row <= lastRow; row++) {
    const y = (row * spacing - crater.y) / radius;
    const half = radius * Math.sqrt(Math.max(0, REACH * REACH - y * y));
    const lastColumn = Math.min(width - 1, Math.floor((crater.x + half) / spacing));
    for (let column = Math.max(0, Math.ceil((crater.x - half) / spacing)); column <= lastColumn; column++) {
      const x = (column * spacing - crater.x) / radius;
      const distance = length(x, y);
      // The outline shows at the rim, and fades toward the centre and the end of the ejecta.
      const irregular = distance < 1 ? distance : smoothstep(1.9, 1.1, distance);
      const r = irregular > 0 ? distance / lerp(1, form.outline(x / distance, y / distance), irregular) : distance;
      const cavity = form.cavity(r);
      const blanket = form.blanket(r);
      const tilt = site.tiltEast * x + site.tiltSouth * y;
      const i = row * width + column;
      let ground = lerp(heights[i], site.level + tilt, erased(r));
      if (level) ground -= tilt * lerp(LEVELLING * smoothstep(REACH, 1, r), 1, cavity);
      heights[i] = ground + blanket - (form.depth + site.sinking) * cavity + form.detail(x, y, r, cavity, blanket);
    }
  }
}

/** How much of the older relief is gone at `r` outlines from the centre. */
function erased(r: number): number {
  return smoothstep(1.5, 0.7, r);
}

function survey(field: Heightfield, crater: NaturalCrater, form: CraterForm, level: boolean): Site {
  const groundAt = (east: number, south: number, radii: number): number => {
    const metres = (radii * crater.diameter) / 2;
    return valueAt(field, field.heights, crater.x + east * metres, crater.y + south * metres);
  };
  const site = { level: 0, tiltEast: 0, tiltSouth: 0, sinking: 0 };
  let middle = 0;
  for (const { east, south } of SPOKES) {
    const ground = groundAt(east, south, 1) / SPOKES.length;
    site.level += ground;
    site.tiltEast += 2 * east * ground;
    site.tiltSouth += 2 * south * ground;
    middle += groundAt(east, south, 0.3) / SPOKES.length;
  }
  // A meteor that lands in a hollow deepens it.
  site.sinking = Math.max(0, site.level + form.rim - 0.75 * form.depth - middle);
  if (!level) return site;
  for (const { east, south } of SPOKES) {
    const radii = form.outline(east, south);
    const tilt = radii * (site.tiltEast * east + site.tiltSouth * south);
    const foot = lerp(groundAt(east, south, radii), site.level + tilt, erased(1)) - LEVELLING * tilt;
    site.sinking = Math.max(site.sinking, site.level - foot - (1 - LEAST_HELD) * form.depth);
  }
  return site;
}
