import fc from 'fast-check';

// The same cases on every run, so that a failure can be repeated.
fc.configureGlobal({ seed: 20261225, numRuns: 40 });
