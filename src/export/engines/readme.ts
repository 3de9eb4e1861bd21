import { fileNamesOf } from '../../formats/file-names.ts';
import { counted } from '../../formats/write/words.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { tidy } from '../../terrain/digits.ts';
import { extentOf } from '../../terrain/heightfield.ts';
import type { Job, Plan, Step } from './engine.ts';

const COLUMNS = 100;

/** Plain ASCII, but for the user's names, which come as their file names. Each setting is a `Label: value` line. */
export function readme(label: string, recipe: Recipe, job: Job, plan: Plan, warnings: string[]): string {
  const { seaLevel, look } = recipe;
  const extent = extentOf(job.terrain);
  const facts = [
    `Heightmap size: ${job.width} x ${job.height} samples`,
    `Map size: ${tidy(extent.x)} m from west to east, ${tidy(extent.y)} m from north to south`,
    `Height range: ${job.figure(job.range.min)} to ${job.figure(job.range.max)} m`,
    seaLevel === undefined
      ? 'Sea level: none'
      : `Sea level: ${job.figure(seaLevel)} m, which is at ${plan.seaAt(seaLevel)}`,
  ];
  const stretch = `The studio's view stretched the heights ${look.exaggeration} times. These numbers give the true heights.`;
  const notes = look.exaggeration === 1 ? plan.notes : [...plan.notes, stretch];
  const nameWidth = Math.max(...plan.files.map(({ name }) => name.length)) + 2;
  const sections = [
    [`A Meteor Garden terrain for ${label}`],
    facts,
    ...(warnings.length > 0 ? [['WARNINGS', ...warnings.map((text) => wrap('- ', text.replaceAll('×', 'x')))]] : []),
    ['STEPS', ...plan.steps.flatMap(stepLines)],
    ['NOTES', ...notes.map((text) => wrap('- ', text))],
    ['MATERIALS', ...materialLines(job)],
    ...(job.sites.length > 0 ? [['SCATTER', ...scatterLines(job)]] : []),
    ['FILES', ...plan.files.map(({ name, about }) => wrap(name.padEnd(nameWidth), about))],
  ];
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function materialLines({ materials, weights }: Job): string[] {
  return materials.map(({ fileName, colour }, k) => {
    const bytes = weights()[k];
    let sum = 0;
    for (let i = 0; i < bytes.length; i++) sum += bytes[i];
    const percent = (100 * sum) / 255 / bytes.length;
    const share = sum === 0 ? 'unused' : `${percent < 0.1 ? 'under 0.1' : percent.toFixed(1)}% of the ground`;
    return `${k + 1}. ${fileName}, ${colour}, ${share}`;
  });
}

function scatterLines({ sites }: Job): string[] {
  const names = fileNamesOf(sites.map(({ kind }) => kind.name));
  return sites.map(
    ({ kind, x }, k) => `- ${names[k]}, ${counted(x.length, 'site')}, ${tidy(kind.height)} m tall at a scale of 1`,
  );
}

function stepLines([text, settings = {}]: Step, index: number): string[] {
  return [wrap(`${index + 1}. `, text), ...Object.entries(settings).map(([name, value]) => `     ${name}: ${value}`)];
}

function wrap(lead: string, text: string): string {
  const lines = text.match(new RegExp(`\\S.{0,${COLUMNS - lead.length - 1}}(?= |$)`, 'g')) ?? [];
  return lead + lines.join(`\n${' '.repeat(lead.length)}`);
}
