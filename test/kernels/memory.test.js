import { expect, test, vi } from 'vitest';
import { evaluate } from '../../src/evaluate/evaluate.ts';
import { allocate, kernelBytes, kernels, withScratch } from '../../src/kernels/module.ts';
import { everyLayer } from '../layers/every-layer.js';

test('memory is reused from one evaluation to the next', () => {
  evaluate(everyLayer(200));
  const bytes = kernelBytes();
  for (let seed = 2; seed < 6; seed++) evaluate({ ...everyLayer(200), seed });
  expect(bytes).toBeGreaterThan(0);
  expect(kernelBytes()).toBe(bytes);
});

test.each([65, [150, 47]])('what the memory held before changes no byte at size %j', (size) => {
  const results = [0, 0xff, 0x7f, 0xc3].map((byte) => {
    withScratch(() => {
      const at = allocate(30e6);
      new Uint8Array(kernels().memory.buffer).fill(byte, at);
    });
    return Object.values(evaluate(everyLayer(size)))
      .filter(ArrayBuffer.isView)
      .map(({ buffer }) => Buffer.from(buffer));
  });
  for (const result of results) expect(Buffer.concat(result).equals(Buffer.concat(results[0]))).toBe(true);
});

test('a very large job gives its memory back', () => {
  withScratch(() => allocate(300e6));
  expect(kernelBytes()).toBe(0);
  expect(evaluate(everyLayer(9)).heights.every(Number.isFinite)).toBe(true);
});

test('a host without SIMD gets a message that says so', async () => {
  vi.resetModules();
  const validate = vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
  const fresh = await import('../../src/evaluate/evaluate.ts');
  expect(() => fresh.evaluate({ version: 2, size: 9, layers: [{ type: 'noise' }] })).toThrow(
    'needs WebAssembly with SIMD',
  );
  validate.mockRestore();
});
