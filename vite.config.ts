import { defineConfig } from 'vitest/config';

// `vite build` makes the site; `vite build --ssr` makes the library and the command.
export default defineConfig(({ command, isSsrBuild }) => ({
  base: './',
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
    globalSetup: ['test/build-kernels.js'],
    setupFiles: ['test/seed-properties.js'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
}));
