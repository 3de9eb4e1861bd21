// Numbers in text formats, as programs and spreadsheets of any country write them.

/** Windows programs print these as -nan(ind), 1.#QNAN or -1.#IND00, and spreadsheets as #N/A. */
const NOT_A_NUMBER =
  /^([+-]?(nan[qs]?(\(\w*\))?|inf|infinity|1[.,]#[a-z]+\d*(e[+-]\d+)?)|#?n\/?a|#nv|null|none|nodata|\*|-)$/i;
const UNGROUPED = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)([ed][+-]?\d+)?$/i;
const [MINUS, ZERO] = [45, 48];
/** So many digits and their power of ten are exact as doubles, so one division rounds correctly. */
const EXACT_DIGITS = 15;

export type DecimalMark = '.' | ',';

const GROUPED: Record<DecimalMark, RegExp> = {
  '.': /^[+-]?[1-9]\d{0,2}([,\s'’]\d{3})+(\.\d*)?$/,
  ',': /^[+-]?[1-9]\d{0,2}([.\s'’]\d{3})+(,\d*)?$/,
};

/** The bytes as a number, if they are a short plain decimal such as -12.5. Otherwise NaN. */
export function plainDecimal(bytes: Uint8Array, start: number, end: number, mark: number): number {
  const negative = bytes[start] === MINUS;
  let digits = 0;
  let value = 0;
  let divisor = 0;
  for (let at = negative ? start + 1 : start; at < end; at++) {
    const digit = bytes[at] - ZERO;
    if (digit >= 0 && digit <= 9 && digits++ < EXACT_DIGITS) {
      value = value * 10 + digit;
      divisor *= 10;
    } else if (bytes[at] === mark && divisor === 0) divisor = 1;
    else return Number.NaN;
  }
  return digits === 0 ? Number.NaN : (negative ? -value : value) / (divisor || 1);
}

/**
 * NaN for a word that stands for no value, and undefined for any other text. Without a `mark`, either is decimal.
 * With one, the other may part the thousands.
 */
export function numberIn(text: string, mark?: DecimalMark): number | undefined {
  const word = text.replace('\u2212', '-');
  const bare = mark && GROUPED[mark].test(word) ? word.replace(mark === '.' ? /[^-\d.]/g : /[^-\d,]/g, '') : word;
  if (UNGROUPED.test(bare)) return Number(bare.replace(',', '.').replace(/d/i, 'e'));
  return NOT_A_NUMBER.test(word) ? Number.NaN : undefined;
}
