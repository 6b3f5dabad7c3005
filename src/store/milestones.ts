// Each step lists every milestone reached so far, so unpacked lists would grow with the square of a game's length.

/** Ids, with each long run of consecutive ones as [first, last]. */
export type PackedMilestones = readonly (number | readonly [number, number])[];

const LONGEST_WRITTEN_OUT = 24;

export function packMilestones(ids: readonly number[]): PackedMilestones {
  const sequences: number[][] = [];
  for (const id of ids) {
    const last = sequences.at(-1);
    if (last?.at(-1) === id - 1) last.push(id);
    else sequences.push([id]);
  }
  return sequences.flatMap(
    (own): PackedMilestones => (own.length > LONGEST_WRITTEN_OUT ? [[own[0] ?? 0, own.at(-1) ?? 0]] : own),
  );
}

export function unpackMilestones(packed: PackedMilestones): number[] {
  return packed.flatMap((item) =>
    typeof item === "number"
      ? item
      : Array.from({ length: item[1] - item[0] + 1 }, (_, offset) => item[0] + offset),
  );
}
