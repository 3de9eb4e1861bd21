import { type Plugin, Visitor } from 'vite';
import { defineConfig } from 'vitest/config';

/** What `npm run test:quick` leaves out: the command's tests, which need a build, and files of several seconds. */
const SLOW_TESTS = [
  'test/cli/**',
  'test/daleks/campaign.test.js',
  'test/evaluate/{pool,rules*}.test.js',
  'test/export/engines/{bundle,heights}.test.js',
  'test/kernels/memory.test.js',
  'test/layers/{erosion*,model}.test.js',
  'test/pinned.test.js',
  'test/recipe/presets.test.js',
  'test/v1/erosion.test.js',
  'test/water/{flood,rivers*}.test.js',
];

/** The methods of a layer's or a mask's definition that only an evaluation calls. */
const MODEL_METHODS = ['apply', 'reflow', 'replay', 'weights'];

/** The page needs the layers' parameters, but only its workers evaluate, and they are bundled apart. */
const pageWithoutModels: Plugin = {
  name: 'page-without-models',
  apply: (_, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
  load: (id) => (id.endsWith('/src/kernels/compiled.ts') ? "export const BINARY = '';" : undefined),
  // Without these methods nothing refers to the models, and the bundler drops them.
  transform(code, id) {
    if (!/\/src\/(layers|v1)\//.test(id)) return undefined;
    let result = code;
    new Visitor({
      CallExpression({ callee, arguments: [definition] }) {
        if (callee.type !== 'Identifier' || !/^define(Layer|Mask)$/.test(callee.name)) return;
        for (const member of definition.type === 'ObjectExpression' ? definition.properties : []) {
          const name = member.type === 'Property' && member.key.type === 'Identifier' ? member.key.name : '';
          if (MODEL_METHODS.includes(name))
            result = result.replace(code.slice(member.start, member.end), `${name}() {}`);
        }
      },
    }).visit(this.parse(code));
    return result;
  },
  renderChunk(_, { modules }) {
    if (
      Object.entries(modules).some(([id, { renderedLength }]) => id.endsWith('/evaluate/runner.ts') && renderedLength)
    )
      this.error('The page has no models to evaluate with: leave that to a worker.');
  },
};

// `vite build` makes the site; `vite build --ssr` makes the library and the command.
export default defineConfig(({ command, isSsrBuild, mode }) => ({
  base: './',
  plugins: [pageWithoutModels],
  // glTF Transform tells browsers to drop "fs" and "path", but imports them with the prefix.
  resolve: { alias: command === 'build' && !isSsrBuild ? [{ find: /^node:(fs|path)$/, replacement: '$1' }] : [] },
  // The package needs only three's EXR decoder, so it carries that and does not depend on three.
  ssr: { noExternal: command === 'build' ? ['three'] : [] },
  worker: { format: 'es' },
  build: isSsrBuild
    ? {
        outDir: 'dist/node',
        target: 'node20',
        rolldownOptions: {
          input: {
            index: 'src/index.ts',
            cli: 'src/cli/main.ts',
            'batch-worker': 'src/cli/batch-worker.ts',
            'band-worker': 'src/cli/band-worker.ts',
          },
        },
      }
    : { outDir: 'dist/site', target: 'es2022', chunkSizeWarningLimit: 900 },
  test: {
    include: ['test/**/*.test.js'],
    exclude: mode === 'quick' ? SLOW_TESTS : [],
    globalSetup: ['test/build-kernels.js'],
    setupFiles: ['test/seed-properties.js'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
}));
