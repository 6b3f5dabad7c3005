// How a panel is set up and played. Its state is the position of each control.
import { bestOf } from "../../../../generated/dice.js";
import { type Fact, said } from "../../../../generated/facts.js";
import { modulo, type Row, sameRow, spelled } from "../../../../generated/rows.js";
import { atLeast, phrase } from "../../../../generated/settings.js";
import { isNumber, numbersIn } from "../../../../generated/words.js";
import { meant } from "../../../engine/nouns.js";
import { type LockInPlay, opening, played, wrongAnswer } from "../../../engine/scene.js";
import type { Command } from "../../../engine/verbs.js";
import type { RegionBuilder } from "../../../generate/region-builder.js";
import type { Device, Mechanism } from "../../../mechanism.js";
import type { Thing } from "../../../world.js";
import { inputIn } from "../entries.js";
import { type Controls, commandToSet, controlsFact, gaugeFact, pictureFact, scaleFact } from "./player.js";
import { type Circuit, readingsOf } from "./rules.js";

export interface Panel<Wiring> extends Controls {
  wiring: Wiring;
  /** What a gauge shows for each reading. */
  scale: readonly string[];
  answer: Row;
}

/** A gauge shows some of the panel's readings. */
type Gauge = { name: string; readings: Row };

interface PanelDesign<Wiring> {
  /** What the player is told of how the controls act. */
  workings: string;
  /** The readings have no order, so a gauge has no scale to tell of. */
  noScale?: boolean;
  circuitOf(wiring: Wiring): Circuit;
  generate(builder: RegionBuilder): Omit<Panel<Wiring>, "link"> & { gauges: Gauge[] };
  /** Gives the setting that a command asks for, or null if there is none. By default, controls are numbered dials. */
  settingIn?(command: Command, now: Row, positions: readonly string[]): Row | null;
}

const LINKS = atLeast(3, phrase);
const CANNOT_SET = "They cannot be set like that.";

const isGaugeOf = (lock: number, thing: Thing): thing is Thing & Gauge =>
  thing.role === "gauge" && thing.lock === lock;

/** Of some drawn settings, it gives the one that changes the most readings. */
export function boldestSetting(circuit: Circuit, draw: () => Row): Row {
  const changed = (setting: Row): number =>
    readingsOf(circuit, setting).filter((reading, gauge) => reading !== circuit.start[gauge]).length;
  return bestOf(20, draw, changed, circuit.start.length);
}

/** Reads "set dials 0 2 1", "set dial 2 to 3", and "turn dial 2" for one notch. */
function dialsIn({ words }: Command, now: Row, { length: notches }: readonly string[]): Row | null {
  const digits = [...words.filter(isNumber).join("")].map(Number);
  const numbers = numbersIn(words);
  const isSingular = words.includes("dial") || words.includes("wheel");
  const namesOne =
    digits.length === now.length ? numbers.length === 2 && isSingular : [1, 2].includes(numbers.length);
  const [control = 0, wanted = modulo((now[control - 1] ?? 0) + 1, notches)] = numbers;
  const one = now[control - 1] === undefined ? [] : now.with(control - 1, wanted);
  const setting =
    words.includes("all") && digits.length === 1 ? now.map(() => control) : namesOne ? one : digits;
  return setting.length === now.length && setting.every((at) => at < notches) ? setting : null;
}

export function panel<Wiring>(design: PanelDesign<Wiring>): Mechanism<Panel<Wiring>, Row> {
  type InPlay = LockInPlay<Panel<Wiring>, Row>;
  const { workings, circuitOf, settingIn = dialsIn } = design;

  function gaugeView({ wiring, scale, link }: Panel<Wiring>, { name, readings }: Gauge, setting: Row) {
    const all = spelled(scale, readingsOf(circuitOf(wiring), setting));
    return gaugeFact({ name, link, shows: spelled(all, readings) });
  }

  function picture({ name: lock, index, puzzle, scene }: InPlay): Fact {
    const own = scene.region.things.filter((thing) => isGaugeOf(index, thing));
    const wanted = own.map((each) => gaugeView(puzzle, each, puzzle.answer));
    return pictureFact({ lock, gauges: wanted.map(({ name, shows }) => ({ name, shows })) });
  }

  const controlsView = ({ puzzle: { control, positions, link }, state }: InPlay, { name }: Thing): Fact =>
    controlsFact({ name, control, positions, link, workings, setting: spelled(positions, state) });

  const gauge: Device<Panel<Wiring>, Row, Gauge> = {
    glance: ({ puzzle, state }, thing) => gaugeView(puzzle, thing, state),
    examine: ({ puzzle, state }, thing) => [
      gaugeView(puzzle, thing, state),
      ...(design.noScale ? [] : [scaleFact({ name: thing.name, readings: puzzle.scale })]),
    ],
  };

  const controls: Device<Panel<Wiring>, Row> = {
    examine: (lock, thing) => [controlsView(lock, thing)],
    entries: ({ puzzle }) => puzzle.positions,
    obey(lock, command, thing) {
      const { scene, puzzle, state: now } = lock;
      const { verb, words } = command;
      const isOwn =
        (verb === "set" || verb === "reset") && meant(scene, words).every((each) => each === thing);
      if (!isOwn && !inputIn(scene, command, puzzle.positions)) return null;
      const state = verb === "reset" ? now.map(() => 0) : settingIn(command, now, puzzle.positions);
      if (!state) return { outcome: "unparsed", facts: [said(CANNOT_SET), controlsView(lock, thing)] };
      const stand = `The ${puzzle.control}s now stand at ${spelled(puzzle.positions, state).join(" ")}.`;
      return { ...played(said(`${stand} Whatever that does, it does elsewhere.`)), state };
    },
    solution: ({ puzzle }) => [commandToSet(puzzle, puzzle.answer)],
  };

  return {
    generate(builder, { index: lock }) {
      const { gauges, ...puzzle } = design.generate(builder);
      const room = builder.deviceRoom();
      builder.place(`bank of ${puzzle.control}s`, room, { role: "controls", lock });
      const near = builder.near(room, gauges.length > 1 ? 2 : 1);
      for (const { name, readings } of gauges)
        builder.place(name, builder.deal(near), { role: "gauge", lock, readings });
      return { type: "panel", link: builder.deal(LINKS.parse(builder.setting.links), "links"), ...puzzle };
    },
    uses: ({ index }, thing) => (thing.role === "controls" || thing.role === "gauge") && thing.lock === index,
    fixtures: { controls, gauge },
    start: ({ answer }) => answer.map(() => 0),
    examine: (lock) => [picture(lock)],
    open(lock) {
      const circuit = circuitOf(lock.puzzle.wiring);
      const isRight = sameRow(readingsOf(circuit, lock.state), readingsOf(circuit, lock.puzzle.answer));
      return isRight ? opening() : { ...played(wrongAnswer(lock), picture(lock)), fails: true };
    },
    solution: ({ name }) => [`open ${name}`],
  };
}
