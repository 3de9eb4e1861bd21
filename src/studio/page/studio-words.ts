// The library names keys and flags in its messages. The studio's users know only the controls.
import { exportParams } from '../../formats/export-params.ts';
import type { Layer } from '../../layers/index.ts';
import { labelOf, wordsOf } from '../../params/params.ts';

/** The dialogs' fields that are not simply named after their option. */
const FIELDS: Record<string, string> = {
  encoding: 'Colours',
  sample: 'Samples',
  ...Object.fromEntries(Object.entries(exportParams).map(([name, { label = labelOf(name) }]) => [name, label])),
};

/** Advice that spells out a flag's values, which the dialogs word differently. */
const ADVICE: [RegExp, string][] = [
  [/--in-size WIDTHxHEIGHT and --in-sample/, 'Width, Height and Samples'],
  [/--in-size WIDTHxHEIGHT/, 'Width and Height'],
  [/--in-sample uint8 or float32/, '8 bits or 32-bit float under Samples'],
  [/use --in-nodata (-?\d+)/, 'set No data to $1 in the import’s options'],
  [/ for a file that is read with --crop or --size/, ' for a file that can be read in parts'],
  [/--in-byte-order big/, 'choose Big-endian under Byte order'],
  [/--encoding terrarium or terrain-rgb/, 'Terrarium or Terrain-RGB under Colours'],
  [/--encoding [\w-]+ is for/, 'The Colours setting is for'],
  [/set maxGrade to/, 'set Max grade to'],
  [/turn (on|off) route/, 'turn $1 Route'],
];

const NOT_LOADED =
  'Part of the studio could not be loaded. Check your connection and try again. If you are online, reload the page.';

/** As Chromium, Firefox, Safari and our workers put it. */
const LOAD_FAILED =
  /^(Failed to fetch|error loading) dynamically imported module|^Importing a module script failed|^A worker could not be loaded/;
const OUT_OF_MEMORY = /memory|allocat|invalid (typed )?array length/i;

const QUOTED = /("(?:[^"\\]|\\.)*")/;
const FLAG = /(?<=^|[\s(])--(?:in-)?([a-z]+(?:-[a-z]+)*)(?![\w-]|\.\w)/g;
/** A key or a path that a sentence is about. */
const SUBJECT =
  /(?<=^|[.:] )(?:layers\[\d+\]|look(?=\.)|[a-z][A-Za-z]*(?= ))(?:\.\w+|\[\d+\])*(?= (must|does not apply|is missing|is off|is not a known))|(?<=^|[.:] )layers\[\d+\]\.type(?= $)/g;
const NAMED_LAYER = /\b((?:layers\[\d+\]\.?)+) \(([a-zA-Z-]+)\)/g;
/** A layer or a value in it, anywhere in a sentence. */
const LAYER_PATH = /(?<![\w./-])layers\[\d+\](?:\.\w+|\[\d+\])*/g;
const FIGURE = /(layers\[\d+\]\S*)\.points(?= crosses itself| lies on one line| has only [^,]+, and a (\w+))/g;
const TAKEN_NAME = /^(layers\S+)\.name ("(?:[^"\\]|\\.)*") is taken/;
const LAYER_NAME = / \(in ("(?:[^"\\]|\\.)*")\)(?=\.|$)/;
const LAYER_IN_WORDS = /\b[Ll]ayer \d+(?: of group \d+)*/;
const OTHER_END = /(?<=must be at most )[a-z][A-Za-z]*(?= \()/;

/**
 * A message with the controls' names in place of keys, paths and flags. Quoted text is the user's own, and stays.
 *
 * @example
 * inStudioWords('layers[1].maxRadius must be …'); // 'Max radius in layer 2 must be …'
 */
export function inStudioWords(message: string): string {
  if (LOAD_FAILED.test(message)) return NOT_LOADED;
  const [first, ...rest] = message
    .replace(TAKEN_NAME, 'The name $2 of $1 is taken')
    .split(QUOTED)
    .map((part, index) => (index % 2 ? part : reworded(part)));
  // A name is easier to find in the panel than a number.
  const name = LAYER_NAME.exec(message)?.[1];
  if (!name || !LAYER_IN_WORDS.test(first)) return first + rest.join('');
  return (first.replace(LAYER_IN_WORDS, () => name) + rest.join('')).replace(LAYER_NAME, '');
}

/** Of a reader's notice that some number looks like a void: the finding without its advice, and the number. */
export function voidValueIn(notice: string): { finding: string; noData: number } | undefined {
  const found = /^(.*) To fill [^.]* --in-nodata (-?\d+)\.$/.exec(notice);
  return found ? { finding: found[1], noData: Number(found[2]) } : undefined;
}

export function titleOfLayer({ name, type }: Layer): string {
  return name?.trim() || labelOf(type);
}

/** What to say of work that has failed twice for this `reason`. */
export function explainFailure(reason: string): string {
  if (LOAD_FAILED.test(reason)) return NOT_LOADED;
  const advice = OUT_OF_MEMORY.test(reason) ? ' Memory ran out: a smaller size will help.' : '';
  return `The computation failed twice (${reason}).${advice}`;
}

function reworded(text: string): string {
  return ADVICE.reduce((result, [flags, words]) => result.replace(flags, words), text)
    .replace(FLAG, (_, flag) => fieldName(flag.replace(/-(.)/g, (_: string, letter: string) => letter.toUpperCase())))
    .replace(NAMED_LAYER, (_, path, type) => `${pathInWords(path, false)} (${labelOf(type)})`)
    .replace(FIGURE, (_, path, shape = 'polygon') => `The ${shape} in ${holdersInWords(path.split('.'))}`)
    .replace(SUBJECT, (path, verb) => pathInWords(path, verb === 'is not a known'))
    .replace(LAYER_PATH, (path, at) => (at === 0 ? pathInWords(path, false) : pathInWords(path, false).toLowerCase()))
    .replace(OTHER_END, labelOf);
}

function fieldName(key: string): string {
  return Object.hasOwn(FIELDS, key) ? FIELDS[key] : labelOf(key);
}

/** An `unknown` key has no control, and keeps its spelling so that it can be found in the file. */
function pathInWords(path: string, unknown: boolean): string {
  const steps = path.split('.');
  if (steps.every(isLayer)) return labelOf(holdersInWords(steps));
  const last = steps.pop() as string;
  const name = unknown
    ? `"${last}"`
    : steps.length > 0 || last.includes('[')
      ? labelOf(placeOf(last))
      : fieldName(last);
  return steps.length > 0 ? `${name} in ${holdersInWords(steps)}` : name;
}

/** Innermost first: "point 2 of layer 3 of group 1". */
function holdersInWords(steps: string[]): string {
  const words = steps.map((step, index) => {
    if (isLayer(step) && steps[index + 1]?.startsWith('layers')) return placeOf(step.replace('layers', 'groups'));
    return step.includes('[') ? placeOf(step) : `the ${wordsOf(step)}`;
  });
  return words.reverse().join(' of ');
}

function isLayer(step: string): boolean {
  return step.startsWith('layers[');
}

/** `strikes[0]` becomes "strike 1". */
function placeOf(step: string): string {
  return wordsOf(step.replace(/s?\[(\d+)\]/, (_, index) => ` ${Number(index) + 1}`));
}
