// A panel's controls move gauges in other rooms, and its lock shows the readings that it wants.
import { capitalised, plural } from "../../../../../core/text.js";
import { defineFact } from "../../../../generated/facts.js";
import { listed, sentences, some } from "../../../../generated/grammar.js";
import { modulo, positionsIn, type Row, range, spelled } from "../../../../generated/rows.js";
import type { Place, Play, Solver } from "../../../explorer/explorer.js";
import { type Circuit, settingsFor } from "./rules.js";

type Reading = { name: string; shows: string[] };
type Picture = { lock: string; gauges: Reading[] };

export const pictureFact = defineFact<Picture>(
  "picture",
  ({ lock, gauges }) =>
    `The ${lock} has nothing to press or turn. A picture on it has ${listed(gauges.map(({ name, shows }) => `the ${name} showing ${shows.join(", ")}`))}. Give OPEN ${lock.toUpperCase()} when things are as in the picture.`,
);

export interface Controls {
  /** What one control is called, such as "wheel". */
  control: string;
  positions: readonly string[];
  /** A rope or a pipe, which is the only sign of what the controls are connected to. */
  link: string;
}

export const controlsFact = defineFact<Controls & { name: string; workings: string; setting: string[] }>(
  "controls",
  ({ name, control, link, positions, workings, setting }) =>
    sentences(
      `The ${name} has ${plural(setting.length, control)}, each of which can be set to ${listed(positions, "or")}. They stand at ${setting.join(" ")}.`,
      `${capitalised(some(link))} runs from it, out of the room.`,
      workings,
      `Give SET ${control.toUpperCase()}S TO and then a position for each, or SET ${control.toUpperCase()} 1 TO and then one.`,
    ),
);

export const gaugeFact = defineFact<Reading & { link: string }>(
  "gauge",
  ({ name, link, shows }) => `The ${name}, at the end of ${some(link)}, shows ${shows.join(", ")}.`,
);

export const scaleFact = defineFact<{ name: string; readings: readonly string[] }>(
  "scale",
  ({ name, readings }) => `The readings of the ${name} run ${readings.join(", ")}, and then begin again.`,
);

export const commandToSet = ({ control, positions }: Controls, setting: Row): string =>
  `set ${control}s to ${spelled(positions, setting).join(" ")}`;

/** What a solver has for finding out how a panel is wired. Readings count from 0 to below `modulus`. */
export interface Probe {
  controls: number;
  modulus: number;
  start: Row;
  /** Sets the controls, and walks round to read the gauges. */
  read(setting: Row): Play<Row>;
}

export function* readEachAlone({ controls, read }: Probe): Play<Row[]> {
  const readings: Row[] = [];
  for (const moved of range(controls)) readings.push(yield* read(range(controls).fill(0).with(moved, 1)));
  return readings;
}

export const changeIn = ({ start, modulus }: Probe, readings: Row): Row =>
  readings.map((reading, gauge) => modulo(reading - (start[gauge] ?? 0), modulus));

const showing = (gauges: readonly Reading[]): string[] => gauges.flatMap(({ shows }) => shows);

/** It waits until it has found the controls and every gauge. Without the skill, it sets the controls at random. */
export const panelSolver = (control: string, learn: (probe: Probe) => Play<Circuit>): Solver<Picture> => ({
  shown: pictureFact,
  solve(explorer, picture) {
    const latest = ({ name }: Reading) =>
      explorer.all(gaugeFact).findLast((each) => each.name === name) ?? [];
    const gauges = picture.gauges.flatMap(latest);
    const bank = explorer.all(controlsFact).find(({ link }) => link === gauges[0]?.link);
    if (bank?.control !== control || gauges.length < picture.gauges.length) return null;
    const scale = explorer.all(scaleFact).find(({ name }) => name === gauges[0]?.name)?.readings;
    // Where the gauges have no scale, each reading is numbered by where it was first seen.
    const order = scale ?? showing(gauges);
    const numbers = (all: readonly Reading[]): Row => positionsIn(order, showing(all));
    const set = (setting: Row): Play => explorer.typeAt(bank.place, commandToSet(bank, setting));

    function* read(setting: Row): Play<Row> {
      explorer.reason = `I do not know yet what each ${control} does, so I try a setting.`;
      yield* set(setting);
      explorer.reason = "I need to see what that setting has changed.";
      for (const unread = new Set(gauges.map(({ place }) => place)); unread.size > 0; ) {
        const nearest = [...explorer.routesFrom(explorer.here).keys()].find((place) => unread.has(place));
        yield* explorer.goTo(nearest as Place);
        unread.delete(explorer.here);
      }
      return numbers(gauges.flatMap(latest));
    }
    function* play(controls: number, positions: number): Play {
      const probe = { controls, modulus: order.length, start: numbers(gauges), read };
      const circuit = explorer.without === "remote-cause" ? null : yield* learn(probe);
      const [right] = circuit ? settingsFor(circuit, positions, numbers(picture.gauges)) : [];
      for (const _ of explorer.attempts(picture.lock)) {
        explorer.reason = right
          ? `By what each ${control} does, this setting will give the picture's ${showing(picture.gauges).join(", ")}.`
          : "I do not know what the controls do, and must guess.";
        yield* set(right ?? range(controls).map(() => explorer.guess(range(positions))));
        explorer.reason = `The ${control}s are set, so I can try the ${picture.lock}.`;
        yield* explorer.typeAt(picture.place, `open ${picture.lock}`);
      }
    }
    return play(bank.setting.length, bank.positions.length);
  },
});
