// How controls in one room move gauges in others.
import { allRows, type Row, range } from "./rows.js";

export type Wiring =
  /** Each notch of a control adds its row of effects to the readings, which wrap round. */
  | { type: "sums"; modulus: number; start: Row; effects: readonly Row[] }
  /** Each lever that is down puts the flows in an order of its own. The pipes pass the levers from first to last. */
  | { type: "crossings"; pipes: number; orders: readonly Row[] };

/** The readings once one more control is moved from its first position. */
export function afterControl(wiring: Wiring, readings: Row, control: number, position: number): Row {
  if (position === 0) return readings;
  if (wiring.type === "crossings")
    return (wiring.orders[control] ?? []).map((pipe) => readings[pipe] as number);
  const effects = wiring.effects[control] ?? [];
  return readings.map((reading, gauge) => (reading + position * (effects[gauge] ?? 0)) % wiring.modulus);
}

export function readingsOf(wiring: Wiring, setting: Row): Row {
  return setting.reduce(
    (readings, position, control) => afterControl(wiring, readings, control, position),
    wiring.type === "sums" ? wiring.start : range(wiring.pipes),
  );
}

/** The readings that a control's position would turn into these. */
function beforeControl(wiring: Wiring, readings: Row, control: number, position: number): Row {
  if (position === 0) return readings;
  if (wiring.type === "sums") return afterControl(wiring, readings, control, wiring.modulus - position);
  const order = wiring.orders[control] ?? [];
  return order.map((_, pipe) => readings[order.indexOf(pipe)] as number);
}

/** Every setting that gives the wanted readings. It works from both ends, and meets at the middle control. */
export function settingsFor(wiring: Wiring, positions: number, wanted: Row): Row[] {
  const controls = (wiring.type === "sums" ? wiring.effects : wiring.orders).length;
  const middle = Math.floor(controls / 2);
  const firstHalves = new Map<string, Row[]>();
  for (const half of allRows(positions, middle)) {
    const readings = readingsOf(wiring, half).join();
    firstHalves.set(readings, [...(firstHalves.get(readings) ?? []), half]);
  }
  return allRows(positions, controls - middle).flatMap((second) => {
    const needed = second.reduceRight<Row>(
      (readings, position, at) => beforeControl(wiring, readings, middle + at, position),
      wanted,
    );
    return (firstHalves.get(needed.join()) ?? []).map((first) => [...first, ...second]);
  });
}
