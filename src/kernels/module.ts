// Loads the kernels, and lends their memory as a stack.
import { base64 } from '@scure/base';
import { InputError } from '../params/input-error.ts';
import { cosTurns, sinTurns } from '../terrain/exact-math.ts';
import { BINARY, type Kernels } from './compiled.ts';

const PAGE = 65_536;
/** Memory cannot shrink, so an instance that has grown past this is dropped once it is idle. */
const MOST_KEPT = 256 * 1024 * 1024;
const BEARINGS = 64;

export const NO_SIMD =
  'Meteor Garden needs WebAssembly with SIMD, which this browser lacks or has switched off. ' +
  'Use Chrome 111, Firefox 121, Safari 16.4 or later.';

let compiled: WebAssembly.Module | undefined;
let instance: Kernels | undefined;
let top = 0;
let depth = 0;

/** The kernels, for use within `withScratch`. */
export function kernels(): Kernels {
  if (!instance || depth === 0) throw new Error('A kernel was called outside withScratch');
  return instance;
}

/** Runs `work`, and then takes back all the memory that it allocated. */
export function withScratch<Result>(work: () => Result): Result {
  const { memory } = instance ?? instantiate();
  const mark = top;
  depth++;
  try {
    return work();
  } finally {
    top = mark;
    if (--depth === 0 && memory.buffer.byteLength > MOST_KEPT) instance = undefined;
  }
}

/** The address of `bytes` that hold anything. It may grow the memory, which empties every view of it. */
export function allocate(bytes: number): number {
  const { memory } = kernels();
  const at = Math.ceil(top / 16) * 16;
  top = at + bytes;
  const lacking = top - memory.buffer.byteLength;
  // Each growth is slow, so it leaves room for more.
  if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE) + 64);
  return at;
}

/** The address of a copy of `values`. */
export function place(values: Float32Array | Float64Array | Int32Array | Uint8Array): number {
  const at = allocate(values.byteLength);
  new Uint8Array(kernels().memory.buffer).set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), at);
  return at;
}

/** How much memory the kernels hold. */
export function kernelBytes(): number {
  return instance?.memory.buffer.byteLength ?? 0;
}

function instantiate(): Kernels {
  compiled ??= compile();
  const made = new WebAssembly.Instance(compiled).exports as unknown as Kernels;
  made.memory.grow(8);
  const bearings = new Float64Array(made.memory.buffer, Math.ceil(made.heapBase() / 16) * 16, 2 * BEARINGS);
  for (let k = 0; k < BEARINGS; k++) bearings.set([cosTurns(k / BEARINGS), sinTurns(k / BEARINGS)], 2 * k);
  top = made.buildLattice(bearings.byteOffset + bearings.byteLength, bearings.byteOffset);
  instance = made;
  return made;
}

function compile(): WebAssembly.Module {
  if (!supportsKernels()) throw new InputError(NO_SIMD);
  return new WebAssembly.Module(binary());
}

/** The page has no kernels of its own to try, so this tries a module whose one function returns `i8x16.splat(0)`. */
export function supportsKernels(): boolean {
  return (
    globalThis.WebAssembly?.validate(
      base64.decode('AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=') as Uint8Array<ArrayBuffer>,
    ) ?? false
  );
}

function binary(): Uint8Array<ArrayBuffer> {
  return base64.decode(BINARY) as Uint8Array<ArrayBuffer>;
}
