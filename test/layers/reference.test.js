import { expect, test } from 'vitest';
import { blendParams } from '../../src/layers/blend.ts';
import { commonParams, definitionOf, layerTypes } from '../../src/layers/index.ts';
import { maskParam } from '../../src/layers/masks/mask.ts';
import { paramRows } from '../../src/recipe/describe.ts';

const INTRODUCTION = `# Layers

A layer is an entry in a [recipe](recipes.md)'s \`layers\`: an object with a \`type\` and any of that type's parameters.

\`\`\`json
{ "type": "hills", "count": 120, "shape": "peak", "island": true }
\`\`\`

This page is generated from the definitions in \`src/layers/\`. After changing one, rewrite it with
\`npx vitest run test/layers/reference.test.js -u\`.`;

function table(params) {
  const rows = paramRows(params).map((row) => [`\`${row.name}\``, row.default, row.allowed, row.help]);
  return [['Parameter', 'Default', 'Allowed', 'Meaning'], Array(4).fill('---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

function section(type) {
  const { summary, params, ordered = [] } = definitionOf(type, 2);
  const rules = ordered.map(([low, high]) => `\`${low}\` may not exceed \`${high}\`.`);
  return [`## ${type}`, [summary, ...rules].join(' '), table(params)];
}

test('docs/layers.md matches the layer definitions', async () => {
  const contents = layerTypes.map((type) => `[${type}](#${type})`).join(' · ');
  const parts = [
    INTRODUCTION,
    contents,
    '## Every layer',
    table(commonParams),
    '## Every layer that changes heights',
    table(blendParams),
    '## Mask terms',
    'Each takes `by`, `invert` and `combine`, as above, and its own parameters. See [Masks](masks.md).',
    ...Object.entries(maskParam.variants).flatMap(([by, { summary, params }]) => [
      `### By ${by}`,
      summary,
      table(params),
    ]),
    ...layerTypes.flatMap(section),
  ];
  await expect(`${parts.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/layers.md');
});
