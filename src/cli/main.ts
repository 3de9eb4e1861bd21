#!/usr/bin/env node
import { CommanderError } from 'commander';
import { UnknownMapError } from '../formats/map-names.ts';
import { messageOf } from '../params/input-error.ts';
import { createProgram, withDefaultCommand } from './program.ts';
import { report } from './report.ts';

const BAD_INPUT = 1;
const BAD_USAGE = 2;

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, as `head` has, closes the pipe. That is no fault.
    if (error.code === 'EPIPE') return;
    process.exitCode = BAD_INPUT;
    if (stream === process.stdout) report('error', `Cannot write to standard output: ${error.message}`);
  });
}

try {
  await createProgram().parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed its message, or the help that was asked for.
    if (error.exitCode !== 0) process.exitCode = BAD_USAGE;
  } else {
    report('error', messageOf(error));
    process.exitCode = error instanceof UnknownMapError ? BAD_USAGE : BAD_INPUT;
  }
}
