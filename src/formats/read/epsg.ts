// Units by their EPSG codes, and the coordinate systems that are not in metres, from version 10.076 of the EPSG dataset.
// A GeoTIFF 1.1 names only its coordinate system, and leaves the unit to that registry.

export const FOOT = 0.3048;
export const US_FOOT = 1200 / 3937;

/** Metres in a unit of length. */
export const LENGTHS: Record<number, number | undefined> = {
  1025: 0.001,
  1033: 0.01,
  9001: 1,
  9002: FOOT,
  9003: US_FOOT,
  9005: 0.3047972654,
  9014: 1.8288,
  9036: 1000,
  9096: 0.9144,
};

/** Degrees in a unit of angle. */
export const ANGLES: Record<number, number | undefined> = {
  9101: 180 / Math.PI,
  9102: 1,
  9103: 1 / 60,
  9104: 1 / 3600,
  9105: 0.9,
  9122: 1,
};

// Projected and vertical systems. 1-3 stands for 1, 2 and 3, and 1:5 for 1, 3 and 5.
const IN_FEET = `
  2222-2224 2251-2253 2256 2265-2266 2269-2270 2273 2280-2282 2867-2869 2896-2898 2901 2909-2910 2913-2914 2921-2923
  2992:2994 3080 3359:3361 3479:3483 3588:3590 3593 3605 3634:3636 3644:3648 3656 3676 3679 3682 5588 5614 6128-6132
  6141 6391 6405:6409 6494:6496 6499 6515 6545:6547 6557:6561 6570 6785:6863 6868 6885:6887 7119-7127 8050-8051
  8065-8068 8228 8312:8348 8897 20050`;
const IN_US_FEET = `
  2155 2194 2204 2225-2250 2254-2255 2257-2264 2267-2268 2271-2272 2274-2279 2283-2289 2870-2895 2899-2900 2902-2908
  2911-2912 2915-2920 2924-2930 2964-2968 3089:3091 3102 3363:3365 3404 3417-3438 3441-3446 3451-3459 3485:3487
  3490:3512 3515:3553 3560-3570 3582:3586 3598:3600 3608:3632 3640:3642 3650:3654 3658:3664 3668:3674 3677 3680 3683
  3686:3692 3696:3700 3728-3739 3753-3760 3991-3992 4217 4399-4413 4418-4433 4438-4439 4455-4457 5623-5625 5646
  5654-5655 5702 6200-6202 6358-6360 6411:6413 6416:6438 6441:6479 6484:6492 6501:6507 6510 6517:6543 6549:6555
  6563:6565 6568 6572:6578 6582:6590 6593:6609 6612:6618 6625-6627 6633 6880 6923:6925 6966 6997 7057-7070 7128 7132
  7258:7370 7587-7645 8035-8036 8052-8053 8091:8093 8096:8172 8177 8180:8182 8185 8189 8193 8197 8200:8210 8213 8216
  8220 8224:8226 8380:8384 8387 8518-8529 8531:8533 8534-8536 8538-8540 9748-9749 26729-26760 26766-26787 26791-26799
  26801-26803 26811-26813 26847-26870 32001-32003 32005-32031 32033-32058 32064-32067 32074-32077 32099 32164-32167
  32664-32667`;
const IN_RARE_UNITS = `
  2066 2136 2159-2160 2314 3139-3140 3167 3407 5472 5589 5754 22300 24100 24370-24374 24382 24571 27291-27292
  29371:29385 29871-29872 30200`;
/** Later versions of the registry add codes above 9977. */
const IN_METRES_OTHERWISE = '2000-9977 20002-32766';

/** Metres in the unit of a coordinate system, if we know it. */
export function unitOfSystem(code: number | undefined): number | undefined {
  if (code === undefined || isListed(code, IN_RARE_UNITS)) return undefined;
  if (isListed(code, IN_FEET)) return FOOT;
  if (isListed(code, IN_US_FEET)) return US_FOOT;
  return isListed(code, IN_METRES_OTHERWISE) ? 1 : undefined;
}

function isListed(code: number, list: string): boolean {
  return [...list.matchAll(/(\d+)([-:])?(\d+)?/g)].some(
    ([, first, mark, last = first]) =>
      code >= Number(first) && code <= Number(last) && (mark !== ':' || (code - Number(first)) % 2 === 0),
  );
}
