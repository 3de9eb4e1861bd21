// The kernels that JavaScript may call. A `usize` is an address in the module's memory.
export * from './arithmetic';
export * from './blur';
export * from './coast';
export * from './coast-plan';
export * from './drain';
export * from './dunes';
export { accumulateFlow, orderFlow, routeFlow } from './flow';
export * from './island';
export { addOctave, buildLattice } from './noise';
export { fillMargins, followMargins, heapBase, repeatEdges } from './plane';
export * from './relief';
export * from './resample';
export * from './sediment';
export * from './shore';
export * from './stream-power';
export * from './warp';
