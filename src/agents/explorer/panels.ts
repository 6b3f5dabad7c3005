// Finding out how controls in one room move gauges in others.
import type { FactOf } from "../../environments/uncharted/facts.js";
import { modulo, type Row, range } from "../../environments/uncharted/laws/rows.js";
import { settingsFor, type Wiring } from "../../environments/uncharted/laws/wiring.js";
import type { Mind, Place, Play } from "./mind.js";

type Found<Kind extends "wants" | "controls"> = FactOf<Kind> & { place: Place };

/** Null until it has found the controls and every gauge. Without the skill, it tries settings at random. */
export function workPanel(mind: Mind, wants: Found<"wants">, tries: number): Play | null {
  const gaugeOf = (name: string): (FactOf<"gauge"> & { place: Place }) | undefined =>
    mind.all("gauge").findLast((gauge) => gauge.name === name);
  const gauges = wants.gauges.flatMap(({ name }) => gaugeOf(name) ?? []);
  const found = mind.all("controls").find(({ link }) => link === gauges[0]?.link);
  if (!found || gauges.length < wants.gauges.length) return null;
  const controls = found;
  const {
    type,
    positions,
    setting: { length: count },
  } = controls;

  const shown = (): string[] => gauges.flatMap(({ name }) => gaugeOf(name)?.shows ?? []);
  // Spouts have no scale, so each flow is known by where it first ran.
  const scale = mind.all("scale").find(({ name }) => name === gauges[0]?.name)?.readings ?? shown();
  const read = (shows: readonly string[]): number[] => shows.map((each) => scale.indexOf(each));

  function* set(setting: Row): Play {
    yield* mind.goTo(controls.place);
    yield `set ${type}s to ${setting.map((at) => positions[at]).join(" ")}`;
  }
  function* tried(setting: Row): Play<Row> {
    yield* set(setting);
    for (
      let left = gauges.map(({ place }) => place);
      left.length > 0;
      left = left.filter((place) => place !== mind.here)
    ) {
      const nearest = [...mind.routesFrom(mind.here).keys()].find((place) => left.includes(place)) as Place;
      yield* mind.goTo(nearest);
    }
    return read(shown());
  }

  function* learn(): Play<Wiring> {
    const [start, modulus] = [read(shown()), scale.length];
    const change = (readings: Row): number[] =>
      readings.map((reading, gauge) => modulo(reading - (start[gauge] as number), modulus));
    if (type === "dial") {
      // Each dial moves one lamp, so two trials are enough: one finds the strides, and the other whose they are.
      const strides = change(yield* tried(range(count).fill(1)));
      const moved = change(yield* tried(range(count).map((dial) => dial + 1)));
      const effects = range(count).map((dial) =>
        strides.map((stride, lamp) => (modulo(stride * (dial + 1), modulus) === moved[lamp] ? stride : 0)),
      );
      return { type: "sums", modulus, start, effects };
    }
    const alone: Row[] = [];
    for (const control of range(count))
      alone.push(yield* tried(range(count).map((each) => Number(each === control))));
    if (type === "wheel") return { type: "sums", modulus, start, effects: alone.map(change) };
    return { type: "crossings", pipes: modulus, orders: alone };
  }

  function* open(setting: Row): Play {
    yield* set(setting);
    yield* mind.goTo(wants.place);
    yield `open ${wants.lock}`;
  }
  function* play(): Play {
    if (mind.without === "remote-cause") {
      for (let left = tries; left > 0 && !mind.opened.has(wants.lock); left--)
        yield* open(range(count).map(() => mind.guess(range(positions.length))));
      return;
    }
    const [wiring, wanted] = [yield* learn(), read(wants.gauges.flatMap(({ shows }) => shows))];
    yield* open(settingsFor(wiring, positions.length, wanted)[0] ?? []);
  }
  return play();
}
