import { createRequire } from "node:module";

/** What we use of jStat, which has no types of its own. */
interface JStat {
  normal: { cdf(x: number, mean: number, deviation: number): number };
  studentt: { inv(share: number, degrees: number): number };
  noncentralt: { cdf(x: number, degrees: number, centre: number): number };
}

const jStat = createRequire(import.meta.url)("jstat") as JStat;

/** Beyond this, a t is as good as normal, and jStat's series converge badly. */
const MAX_DEGREES = 1000;

/** A normal variable lies within this many deviations of its mean 95% of the time. */
export const Z_95 = 1.959964;

/** The chance of a normal variable more than `z` deviations from its mean, either way. */
export const normalTails = (z: number): number => 2 * jStat.normal.cdf(-z, 0, 1);

export const studentQuantile = (share: number, degrees: number): number =>
  jStat.studentt.inv(share, Math.min(degrees, MAX_DEGREES));

/** The quantile of a t about `centre`. jStat has only the distribution function, so this solves for it. */
export function noncentralQuantile(share: number, degrees: number, centre: number): number {
  const miss = (x: number): number =>
    jStat.noncentralt.cdf(x, Math.min(degrees, MAX_DEGREES), centre) - share;
  // The secant method, from two points just above the median.
  let [before, x] = [centre, centre + 1];
  let [missedBefore, missed] = [miss(before), miss(x)];
  while (Math.abs(missed) > 1e-5) {
    [before, x] = [x, x - (missed * (x - before)) / (missed - missedBefore)];
    [missedBefore, missed] = [missed, miss(x)];
  }
  return x;
}
