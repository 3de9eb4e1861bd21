// The kernels that JavaScript may call. A `usize` is an address in the module's memory.
export * from './arithmetic';
export * from './blur';
export * from './drain';
export { accumulateFlow, orderFlow, routeFlow } from './flow';
export { addOctave, buildLattice } from './noise';
export { fillMargins, followMargins, heapBase, repeatEdges } from './plane';
export * from './relief';
export * from './resample';
export * from './sediment';
export * from './stream-power';
export * from './warp';
