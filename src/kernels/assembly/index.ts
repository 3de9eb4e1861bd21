// The kernels that JavaScript may call. A `usize` is an address in the module's memory.
export * from './albedo';
export * from './arithmetic';
export * from './arrays';
export * from './blur';
export { depthsUnder, followLinks, linkDownhill, listPasses } from './catchments';
export * from './coast';
export * from './coast-plan';
export { mapCover, setClimate } from './cover';
export * from './crests';
export * from './detail';
export * from './drain';
export * from './dunes';
export { accumulateFlow, orderFlow, routeFlow } from './flow';
export { greatestOf } from './greatest';
export { mapLight, measureGround } from './ground-maps';
export { addHorizon } from './horizon';
export * from './island';
export {
  maskShares,
  raiseShares,
  shareByEdge,
  shareRubble,
  softenShares,
  takeBytes,
  takeIntoChannel,
  takeWeights,
} from './materials';
export * from './nearness';
export { addOctave, buildLattice } from './noise';
export { fillMargins, followMargins, heapBase, repeatEdges } from './plane';
export * from './ravines';
export * from './relief';
export * from './resample';
export * from './road-banks';
export { jointRock, measureBareness, tiltBeds, weatherBeds } from './rock';
export * from './round-forms';
export { setCountry } from './route-country';
export { easeWay } from './route-easing';
export { mapRemaining } from './route-remaining';
export { beginSearch, goOnSearching, limitSearch } from './route-search';
export { listWay, spaceWays } from './route-ways';
export * from './sediment';
export * from './shore';
export { markShoreWater, signDepths } from './shoreline';
export * from './stream-power';
export * from './stream-valley';
export { sweepShadows } from './sunlight';
export { addRise, addWetShares, lengthenColumns, meanDryRise, smear, widenRows } from './survey';
export * from './talus';
export * from './trough';
export * from './warp';
