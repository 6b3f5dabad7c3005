// How controls in one room move gauges in others.
import { modulo, type Row, range } from "./rows.js";

export type Wiring =
  /** Each notch of a control adds its row of effects to the readings, which wrap round. */
  | { type: "sums"; modulus: number; start: Row; effects: readonly Row[] }
  /** Each lever that is down crosses two pipes, in the levers' order. */
  | { type: "crossings"; pipes: number; crosses: readonly Row[] };

export function readingsOf(wiring: Wiring, setting: Row): number[] {
  if (wiring.type === "sums") {
    const moved = (gauge: number): number =>
      setting.reduce(
        (total, notches, control) => total + notches * (wiring.effects[control]?.[gauge] ?? 0),
        0,
      );
    return wiring.start.map((reading, gauge) => modulo(reading + moved(gauge), wiring.modulus));
  }
  const flows = range(wiring.pipes);
  wiring.crosses.forEach(([a = 0, b = 0], lever) => {
    if (setting[lever]) [flows[a], flows[b]] = [flows[b] as number, flows[a] as number];
  });
  return flows;
}
