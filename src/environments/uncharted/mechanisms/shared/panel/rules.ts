import { allRows, type Row } from "../../../../generated/rows.js";

/** How controls move readings. They act in turn, and a control at position 0 does nothing. */
export interface Circuit {
  controls: number;
  start: Row;
  apply(readings: Row, control: number, position: number): Row;
  undo(readings: Row, control: number, position: number): Row;
}

/** Each notch of a control adds its row of effects to the readings, which wrap round. */
export type Sums = { modulus: number; start: Row; effects: readonly Row[] };

export function summing({ modulus, start, effects }: Sums): Circuit {
  const apply = (readings: Row, control: number, position: number): Row =>
    readings.map((reading, gauge) => (reading + position * (effects[control]?.[gauge] ?? 0)) % modulus);
  const undo: typeof apply = (readings, control, position) => apply(readings, control, modulus - position);
  return { controls: effects.length, start, apply, undo };
}

export const readingsOf = ({ start, apply }: Circuit, setting: Row): Row =>
  setting.reduce((readings, at, control) => (at === 0 ? readings : apply(readings, control, at)), start);

/** Finds every setting that gives the wanted readings, by a meet-in-the-middle search. */
export function settingsFor(circuit: Circuit, positions: number, wanted: Row): Row[] {
  const middle = Math.floor(circuit.controls / 2);
  const firstHalves = new Map<string, Row[]>();
  for (const half of allRows(positions, middle)) {
    const readings = readingsOf(circuit, half).join();
    firstHalves.set(readings, [...(firstHalves.get(readings) ?? []), half]);
  }
  const undone = (readings: Row, at: number, control: number): Row =>
    at === 0 ? readings : circuit.undo(readings, middle + control, at);
  return allRows(positions, circuit.controls - middle).flatMap((second) =>
    (firstHalves.get(second.reduceRight(undone, wanted).join()) ?? []).map((first) => [...first, ...second]),
  );
}
