// A baseline that plays fairly. It explores each region, and hands each lock that it finds to a solver.
import { z } from "zod";
import type { FairPlayer } from "../../../core/agent.js";
import { seededRandom } from "../../../core/random.js";
import { fairAgent, type Policy } from "../../generated/fair-agent.js";
import { the } from "../../generated/grammar.js";
import { gateFact, missingPartFact, openedFact, SKILLS, type Skill } from "../facts.js";
import * as solvers from "../mechanisms/solvers.js";
import { Explorer, type Play, type Solver } from "./explorer.js";

const SOLVERS: readonly Solver[] = Object.values(solvers);

function* lookAround(explorer: Explorer): Play {
  const isExplained = (thing: string): boolean =>
    SOLVERS.some(({ shown, explains }) => explains && explorer.all(shown).flatMap(explains).includes(thing));
  for (let thing = explorer.here.unexamined.shift(); thing; thing = explorer.here.unexamined.shift()) {
    explorer.reason = `I can see ${the(thing)}, which I have not examined yet.`;
    if (!isExplained(thing)) yield `examine ${thing}`;
  }
}

/** Does the nearest thing that is worth doing, and tells whether there was any. */
function* runErrand(explorer: Explorer, tried: Set<string>): Play<boolean> {
  const locks = SOLVERS.flatMap((solver) => explorer.all(solver.shown).map((shown) => ({ solver, shown })));
  for (const place of explorer.routesFrom(explorer.here).keys()) {
    for (const { solver, shown } of locks) {
      const play = shown.place === place && !tried.has(shown.lock) && solver.solve(explorer, shown);
      if (!play) continue;
      tried.add(shown.lock);
      yield* play;
      return true;
    }
    const exit = place.exits.find(({ to, shutBy }) => !to && (!shutBy || explorer.opened.has(shutBy)));
    if (exit) {
      explorer.reason = `I have not been ${exit.direction} from ${place.name} yet.`;
      yield* explorer.goTo(place, exit.direction);
      return true;
    }
    const found = explorer.all(openedFact).flatMap((each) => (each.place === place ? each.reveals : []));
    const missing = explorer
      .all(missingPartFact)
      .find(({ part }) => found.includes(part) && !tried.has(part));
    if (missing) {
      tried.add(missing.part);
      explorer.reason = `The ${missing.lock} needs its ${missing.part}, which I saw in ${place.name}.`;
      yield* explorer.typeAt(place, `take ${missing.part}`);
      yield* explorer.typeAt(missing.place, `put ${missing.part} in ${missing.lock}`);
      return true;
    }
  }
  return false;
}

/** It ends when the explorer can do no more. */
function* explore(explorer: Explorer): Play {
  // These are the locks that it has tried in this region, and the parts that it has fetched.
  const tried = new Set<string>();
  for (;;) {
    yield* lookAround(explorer);
    const [gate] = explorer.all(gateFact);
    if (gate && explorer.opened.size === gate.takes) {
      explorer.reason = `I have opened every lock here, so the ${gate.name} will open.`;
      yield* explorer.typeAt(gate.place, `open ${gate.name}`);
      tried.clear();
    } else if (!(yield* runErrand(explorer, tried))) return;
  }
}

function policyOf(seed: number, without?: Skill): Policy {
  const explorer = new Explorer(without, seededRandom(seed));
  const play = explore(explorer);
  return (facts, step) => {
    explorer.learn(facts, step);
    const { value: action } = play.next();
    return action ? { action, reasoning: explorer.reason } : undefined;
  };
}

export const explorer: FairPlayer = {
  options: { without: z.enum(["none", ...SKILLS], `one of none, ${SKILLS.join(", ")}`).default("none") },
  create(seed, options) {
    const without = SKILLS.find((skill) => skill === options.without);
    return fairAgent(() => policyOf(seed, without), "The explorer can open no more locks.");
  },
};
