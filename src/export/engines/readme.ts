import type { Recipe } from '../../recipe/schema.ts';
import { tidy } from '../../terrain/digits.ts';
import { extentOf } from '../../terrain/heightfield.ts';
import type { Job, Plan, Step } from './engine.ts';

const COLUMNS = 100;

/** Plain ASCII with none of the recipe's own text. Each setting is a `Label: value` line. */
export function readme(label: string, recipe: Recipe, job: Job, plan: Plan, warnings: string[]): string {
  const { seaLevel, look } = recipe;
  const extent = extentOf(job.terrain);
  const facts = [
    `Heightmap size: ${job.width} x ${job.height} samples`,
    `Map size: ${tidy(extent.x)} m from west to east, ${tidy(extent.y)} m from north to south`,
    `Height range: ${job.figure(job.range.min)} to ${job.figure(job.range.max)} m`,
    seaLevel === undefined
      ? 'Sea level: none'
      : `Sea level: ${job.figure(seaLevel)} m, so put a water plane at ${plan.seaAt(seaLevel)}`,
  ];
  const stretch = `The studio's view stretched the heights ${look.exaggeration} times. These numbers give the true heights.`;
  const notes = look.exaggeration === 1 ? plan.notes : [...plan.notes, stretch];
  const nameWidth = Math.max(...plan.files.map(({ name }) => name.length)) + 2;
  const sections = [
    [`A Meteor Garden terrain for ${label}`],
    facts,
    ...(warnings.length > 0 ? [['WARNINGS', ...warnings.map((text) => wrap('- ', text))]] : []),
    ['STEPS', ...plan.steps.flatMap(stepLines)],
    ['NOTES', ...notes.map((text) => wrap('- ', text))],
    ['FILES', ...plan.files.map(({ name, about }) => wrap(name.padEnd(nameWidth), about))],
  ];
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`.replaceAll('×', 'x');
}

function stepLines([text, settings = {}]: Step, index: number): string[] {
  return [wrap(`${index + 1}. `, text), ...Object.entries(settings).map(([name, value]) => `     ${name}: ${value}`)];
}

function wrap(lead: string, text: string): string {
  const lines = text.match(new RegExp(`\\S.{0,${COLUMNS - lead.length - 1}}(?= |$)`, 'g')) ?? [];
  return lead + lines.join(`\n${' '.repeat(lead.length)}`);
}
