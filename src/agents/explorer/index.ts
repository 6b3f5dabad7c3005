// A baseline that plays Uncharted fairly. It is given each turn's facts, which are just what the text says.
import type { Agent, Decision } from "../../core/agent.js";
import type { Observation } from "../../core/player.js";
import { seededRandom } from "../../core/random.js";
import { factsOf, SKILLS, type Skill } from "../../environments/uncharted/facts.js";
import type { Definition } from "../definition.js";
import { choice, readOptions } from "../options.js";
import { chances } from "./locks.js";
import { Mind, type Place, type Play } from "./mind.js";

function* lookAround(mind: Mind): Play {
  for (let thing = mind.here.unexamined.shift(); thing; thing = mind.here.unexamined.shift()) {
    const isLoose = mind.all("maze").some(({ markers }) => markers.includes(thing));
    if (!isLoose) yield `examine ${thing}`;
  }
}

function* fitPart(mind: Mind, lock: string, part: string, from: Place, to: Place): Play {
  yield* mind.goTo(from);
  yield `take ${part}`;
  yield* mind.goTo(to);
  yield `put ${part} in ${lock}`;
}

/** The nearest thing that is worth doing. Null when there is none. */
function nextErrand(mind: Mind, done: Set<string>): Play | null {
  const open = chances(mind).filter(({ lock }) => !mind.opened.has(lock) && !done.has(lock));
  const places = [...mind.routesFrom(mind.here).keys()];
  for (const place of places) {
    for (const { lock, begin } of open.filter((chance) => chance.place === place)) {
      const play = begin();
      if (play && done.add(lock)) return play;
    }
    const exit = place.exits.find(({ to, shutBy }) => !to && (!shutBy || mind.opened.has(shutBy)));
    if (exit)
      return (function* () {
        yield* mind.goTo(place);
        yield* mind.walk(exit.direction);
      })();
    for (const { lock, part, place: to } of mind.all("missing")) {
      const isHere = mind
        .all("opened")
        .some((opened) => opened.place === place && opened.reveals.includes(part));
      if (isHere && !done.has(part) && done.add(part)) return fitPart(mind, lock, part, place, to);
    }
  }
  return null;
}

/** It ends when the explorer can do no more. */
function* explore(mind: Mind): Play {
  for (;;) {
    // The locks that it has had its go at, and the parts that it has fetched.
    const done = new Set<string>();
    for (;;) {
      yield* lookAround(mind);
      const [gate] = mind.all("gate");
      if (gate && mind.opened.size === gate.takes) {
        yield* mind.goTo(gate.place);
        yield `open ${gate.name}`;
        break;
      }
      const errand = nextErrand(mind, done);
      if (!errand) return;
      yield* errand;
    }
  }
}

export function explorerAgent(seed: number, without: Skill | "none" = "none"): Agent {
  let [mind, play]: [Mind?, Play?] = [];
  /** How many turns it has learned from. */
  let followed = 0;

  /** Its move on seeing a turn, or undefined if it has none. */
  function moveAfter(observation: Observation, step: number): string | undefined {
    if (!mind || !play) {
      mind = new Mind(without, seededRandom(seed));
      mind.step = step - 1;
      play = explore(mind);
    }
    mind.learn(factsOf(observation) ?? []);
    return play.next().value ?? undefined;
  }

  return {
    act({ history, observation }): Decision {
      if (!factsOf(observation)) return { ending: "gave-up", detail: "The explorer plays only Uncharted." };
      // After a resume it thinks its way through its own moves again. After another's, it begins the game afresh.
      let isLost = false;
      for (const past of history.slice(followed)) {
        if (!isLost) isLost = moveAfter(past.observation, followed) !== past.action;
        if (isLost && past.action === "restart") [isLost, mind] = [false, undefined];
        followed++;
      }
      followed++;
      if (isLost) mind = undefined;
      const action = isLost ? "restart" : moveAfter(observation, history.length);
      return action === undefined
        ? { ending: "gave-up", detail: "The explorer can open no more locks." }
        : { action };
    },
  };
}

export const explorer: Definition = (spec) => {
  const { without } = readOptions({ without: choice("none", ...SKILLS).default("none") }, spec);
  return {
    // So that a board calls the whole explorer by its plain name.
    options: { ...(without !== "none" && { without }) },
    prompts: null,
    expectedCalls: () => [],
    create: ({ seed }) => explorerAgent(seed, without),
  };
};
