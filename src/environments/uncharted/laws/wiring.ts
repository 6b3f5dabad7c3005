// How controls in one room move gauges in others.
import { type Row, range, sameRow } from "./rows.js";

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

/** Every setting of some controls that gives the wanted readings. */
export function settingsFor(wiring: Wiring, positions: number, wanted: Row): Row[] {
  const controls = (wiring.type === "sums" ? wiring.effects : wiring.orders).length;
  const found: Row[] = [];
  const setting: number[] = [];
  const search = (control: number, readings: Row): void => {
    if (control === controls) {
      if (sameRow(readings, wanted)) found.push([...setting]);
      return;
    }
    for (let position = 0; position < positions; position++) {
      setting[control] = position;
      search(control + 1, afterControl(wiring, readings, control, position));
    }
  };
  search(0, readingsOf(wiring, []));
  return found;
}
