// V8 throws away all the code that it has optimised for typed arrays when a thread first transfers one.
// Transferring some before any kernel has run spares the first edit from compiling everything again.
const kinds = [Float32Array, Uint8Array, Uint16Array];
const alone = kinds.map((Kind) => new Kind(1024));
const shared = new Float32Array(1024).subarray(1);
structuredClone(undefined, { transfer: [...alone, shared].map(({ buffer }) => buffer) });
