import filenamify from 'filenamify/browser';

/** In UTF-16 units, of at most 3 bytes each: room is left in a file system's 255 for a prefix and an extension. */
const LONGEST = 48;

/**
 * A file name without extension for each of the user's names. None makes a path or is reserved on Windows, and they
 * differ from each other and from those `taken`, even where case is ignored.
 *
 * @example
 * fileNamesOf(['Pine', 'pine', '../up', 'con']); // ['Pine', 'pine-2', 'up', 'con_']
 */
export function fileNamesOf(names: readonly string[], taken: readonly string[] = []): string[] {
  const used = new Set(taken.map(folded));
  return names.map((name) => {
    // A dot would start an extension, and engines split on it.
    const plain = name.replace(/[.\p{Cs}]/gu, '_').replace(/^[\s_/\\-]+/, '') || 'unnamed';
    const safe = filenamify(plain, { replacement: '_', maxLength: LONGEST });
    let distinct = safe;
    for (let number = 2; used.has(folded(distinct)); number++) distinct = `${safe}-${number}`;
    used.add(folded(distinct));
    return distinct;
  });
}

function folded(name: string): string {
  return name.toLowerCase().toUpperCase().normalize('NFC');
}
