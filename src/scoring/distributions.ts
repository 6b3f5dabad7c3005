/** A normal variable lies within this many deviations of its mean 95% of the time. */
export const Z_95 = 1.959964;

const TAIL_SERIES = [0.31938153, -0.356563782, 1.781477937, -1.821255978, 1.330274429];

/** The chance of a normal variable more than `z` deviations from its mean, either way, to within 2e-7. */
export function normalTails(z: number): number {
  const t = 1 / (1 + 0.2316419 * z);
  const series = TAIL_SERIES.reduceRight((rest, coefficient) => (rest + coefficient) * t, 0);
  return Math.sqrt(2 / Math.PI) * Math.exp(-(z ** 2) / 2) * series;
}

/** The quantile of Student's t that matches the normal quantile `z`, by the Cornish-Fisher series. */
export function studentQuantile(z: number, degrees: number): number {
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
  ];
  return terms.reduce((total, term, index) => total + term / degrees ** (index + 1), z);
}

/** The same for a t about `centre`, by a normal approximation. */
export function noncentralQuantile(z: number, degrees: number, centre: number): number {
  const [shrink, spread] = [1 - 1 / (4 * degrees), 1 / (2 * degrees)];
  const root = Math.sqrt(shrink ** 2 + spread * (centre ** 2 - z ** 2));
  return (centre * shrink + z * root) / (shrink ** 2 - spread * z ** 2);
}
