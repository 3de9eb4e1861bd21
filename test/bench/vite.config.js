export default {
  logLevel: 'warn',
  build: {
    ssr: 'test/bench/run.js',
    outDir: 'node_modules/.bench',
    rolldownOptions: { output: { entryFileNames: 'run.mjs' } },
  },
};
