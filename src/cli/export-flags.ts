// A flag for each export option.
import { Option } from 'commander';
import { exportParams, MAPS, MEASURES, type OptionName } from '../formats/export-params.ts';
import { type Param, wordsOf } from '../params/params.ts';
import { nameAmong, parseName, parseNumber, parseRange } from './options.ts';

/** `maxError` becomes "--max-error". */
export function flagName(option: string): string {
  return `--${wordsOf(option).replaceAll(' ', '-')}`;
}

/** It only reads the text. `checkExportOptions` judges the value. */
export function exportFlag(name: OptionName): Option {
  const { param, argument, otherwise } = exportParams[name];
  const help = param.help[0].toLowerCase() + param.help.slice(1, -1);
  if (param.kind === 'flag') return new Option(flagName(name), help);
  const choices = param.kind === 'choice' ? `: ${param.choices.join(', ')}` : '';
  const absent = 'default' in param ? param.default : otherwise;
  const description = `${help}${choices}${absent === undefined ? '' : ` (default: ${absent})`}`;
  return new Option(`${flagName(name)} <${argument}>`, description).argParser(parserOf(param));
}

function parserOf(param: Param): (text: string) => unknown {
  if (param.kind === 'choice') return parseName(param.choices);
  if (param.kind === 'text') return (text) => nameAmong([...MAPS, ...MEASURES], text) ?? text;
  return param.kind === 'group' ? parseRange : parseNumber;
}
