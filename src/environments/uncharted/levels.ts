export const MAX_LEVEL = 10;

/** About what the fair explorer takes. */
export const parOf = (level: number): number => 20 * 2 ** (level - 1);

export const levelOf = (par: number): number => Math.round(Math.log2(par / parOf(1))) + 1;

export const stepLimitOf = (level: number): number => 3 * parOf(level);
