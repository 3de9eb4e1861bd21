import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileNamesOf } from '../../src/formats/file-names.ts';

test('plain names stay as they are, in any script', () => {
  const names = ['pine', 'lamp post', 'Föhre', '松'];
  expect(fileNamesOf(names)).toEqual(names);
});

test('a name makes no path, and none that Windows reserves', () => {
  const names = ['../../up', '/etc/x', 'C:\\a', 'con', 'NUL.txt', '..', '', 'two\nlines'];
  expect(fileNamesOf(names)).toEqual(['up', 'etc_x', 'C_a', 'con_', 'NUL_txt', 'unnamed', 'unnamed-2', 'two lines']);
});

test('names that a file system would take for one are numbered', () => {
  const names = ['Pine', 'pine', 'pine-2', 'e\u0301', '\u00c9', 'readme'];
  expect(fileNamesOf(names, ['README'])).toEqual(['Pine', 'pine-2', 'pine-2-2', '\u00e9', '\u00c9-2', 'readme-2']);
});

test('any names become short, distinct and free of reserved characters', () => {
  const name = fc.oneof(fc.string({ unit: 'binary', maxLength: 200, size: 'max' }), fc.stringMatching(/^[aA./\\: ]*$/));
  const holds = (names) => {
    const files = fileNamesOf(names);
    expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(names.length);
    expect(files.filter((file) => /^$|[<>:"/\\|?*.\p{Cc}]| $/u.test(file) || Buffer.byteLength(file) > 160)).toEqual(
      [],
    );
  };
  fc.assert(fc.property(fc.array(name), holds), { seed: 1 });
});
