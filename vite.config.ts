import { defineConfig } from 'vitest/config';
import { pageWithoutModels } from './.ci/page-without-models.ts';

/** What `npm run test:quick` leaves out: the command's tests, which need a build, and files of several seconds. */
const SLOW_TESTS = [
  'test/cli/**',
  'test/daleks/campaign.test.js',
  'test/evaluate/{pool,rules*}.test.js',
  'test/export/engines/{bundle,features,heights}.test.js',
  'test/export/export-input.test.js',
  'test/formats/maps.test.js',
  'test/layers/{earthworks,model,roads}.test.js',
  'test/pinned.test.js',
  'test/recipe/presets.test.js',
  'test/released.test.js',
  'test/v1/erosion.test.js',
  'test/water/{flood,rivers*,stays-put}.test.js',
];
/** These measure the kernels' memory, which other files would have grown, so the quick run leaves them out too. */
const MEMORY_TESTS = ['test/kernels/memory.test.js', 'test/look/kernels.test.js'];

// `vite build` makes the site; `vite build --ssr` makes the library and the command.
export default defineConfig(({ command, isSsrBuild, mode }) => ({
  base: './',
  plugins: [pageWithoutModels],
  // glTF Transform tells browsers to drop "fs" and "path", but imports them with the prefix.
  resolve: { alias: command === 'build' && !isSsrBuild ? [{ find: /^node:(fs|path)$/, replacement: '$1' }] : [] },
  // The main entry needs only three's EXR decoder, so it carries that and works without three.
  // It carries glTF Transform too, less the NodeIO whose imports a user's bundler would warn of.
  ssr: { noExternal: command === 'build' ? ['three', /^@gltf-transform\//, 'property-graph', 'ktx-parse'] : [] },
  worker: { format: 'es' },
  build: isSsrBuild
    ? {
        outDir: 'dist/node',
        target: 'node20',
        license: { fileName: 'LICENSES.md' },
        rolldownOptions: {
          // `meteor-garden/three` must use the program's own three.
          external: (id, importer) => /^three(\/|$)/.test(id) && /[\\/]src[\\/]scene[\\/]/.test(importer ?? ''),
          input: {
            index: 'src/index.ts',
            node: 'src/node.ts',
            three: 'src/three.ts',
            cli: 'src/cli/main.ts',
            'batch-worker': 'src/cli/batch-worker.ts',
            'evaluate-worker': 'src/cli/evaluate-worker.ts',
            'band-worker': 'src/cli/band-worker.ts',
          },
        },
      }
    : { outDir: 'dist/site', target: 'es2022', chunkSizeWarningLimit: 900 },
  test: {
    include: ['test/**/*.test.js'],
    exclude: mode === 'quick' ? [...SLOW_TESTS, ...MEMORY_TESTS] : [],
    // Loading the library afresh for each file would double the quick run.
    isolate: mode !== 'quick',
    globalSetup: ['test/build-kernels.js'],
    setupFiles: ['test/seed-properties.js'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
}));
