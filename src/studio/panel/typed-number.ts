import { InputError, quote } from '../../params/input-error.ts';
import { allowedValues, labelOf, type NumberParam } from '../../params/params.ts';

/** A number as people type it: with its unit, spaces between thousands, or a decimal comma. */
export function typedNumber(typed: string, name: string, param: NumberParam): number | undefined {
  const bare = typed
    .replace(param.unit ?? '', '')
    .replace(/\s/g, '')
    .replace('−', '-');
  if (bare === '' && param.optional) return undefined;
  const ambiguous = /^-?[1-9]\d{0,2},\d{3}$/.test(bare) && !param.whole;
  if (ambiguous)
    throw new InputError(
      `${labelOf(name)}: ${quote(typed)} could be thousands or decimals. Leave out the comma, or use a point.`,
    );
  const grouped = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(bare);
  const value = bare === '' ? Number.NaN : Number(grouped ? bare.replaceAll(',', '') : bare.replace(',', '.'));
  if (!Number.isFinite(value))
    throw new InputError(`${labelOf(name)} must be ${allowedValues(param)}, not ${quote(typed)}`);
  return value;
}
