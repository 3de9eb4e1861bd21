// The tables of src/look/covers.ts as GLSL: `rubble.onset` becomes the float RUBBLE_ONSET, and a pair a vec2.
import { BEDS, COVERS, WATER, WETNESS } from '../look/covers.ts';

function declare(table: string, key: string, value: unknown): string {
  const name = `${table}_${key.replace(/[A-Z]/g, '_$&')}`.toUpperCase();
  if (key === 'channel') return `const int ${name} = ${value};\n`;
  if (typeof value === 'number') return `const float ${name} = float(${value});\n`;
  return Array.isArray(value) ? `const vec2 ${name} = vec2(${value.join(', ')});\n` : '';
}

export const CONSTANTS = Object.entries({ ...COVERS, wetness: WETNESS, beds: BEDS, water: WATER })
  .flatMap(([table, entries]) => Object.entries(entries).map(([key, value]) => declare(table, key, value)))
  .join('');
