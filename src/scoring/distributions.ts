import { createRequire } from "node:module";

/** jStat ships no types. */
interface JStat {
  normal: { cdf(x: number, mean: number, deviation: number): number };
  studentt: { inv(share: number, degrees: number): number };
  noncentralt: { cdf(x: number, degrees: number, centre: number): number };
}

const jStat = createRequire(import.meta.url)("jstat") as JStat;

/** Above this, t is effectively normal, and jStat's series converge badly. */
const MAX_DEGREES = 1000;

export const Z_95 = 1.959964;

export const normalTails = (z: number): number => 2 * jStat.normal.cdf(-z, 0, 1);

export const studentQuantile = (share: number, degrees: number): number =>
  jStat.studentt.inv(share, Math.min(degrees, MAX_DEGREES));

/** jStat has only the noncentral t's CDF, so this inverts it. */
export function noncentralQuantile(share: number, degrees: number, centre: number): number {
  const miss = (x: number): number =>
    jStat.noncentralt.cdf(x, Math.min(degrees, MAX_DEGREES), centre) - share;
  // The secant method, from two points just above the median.
  let before = centre;
  let x = centre + 1;
  let missedBefore = miss(before);
  let missed = miss(x);
  while (Math.abs(missed) > 1e-5) {
    [before, x] = [x, x - (missed * (x - before)) / (missed - missedBefore)];
    [missedBefore, missed] = [missed, miss(x)];
  }
  return x;
}
