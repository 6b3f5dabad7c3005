import { lazy } from "../../core/collections.js";
import { commonDiagnostics } from "../../core/diagnostics.js";
import type { Game } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import type { Family } from "../../core/family.js";
import { sha256 } from "../../core/files.js";
import type { Briefing } from "../../core/player.js";
import { type Likeness, REMINDER, rulesText } from "./briefing.js";
import { bundledDomain } from "./bundled.js";
import type { Domain } from "./domain.js";
import { INVALID_PER_STRIKE, KitchenEnvironment, STRIKES } from "./environment.js";
import { FAILURES } from "./failures.js";
import {
  bundledInstance,
  type Instance,
  KITCHEN_SUITES,
  type KitchenSuite,
  kitchenGameNames,
  readInstance,
} from "./instance.js";
import { METRICS, moveLimit } from "./measures.js";
import { findPlan } from "./planner/index.js";
import { type Distance, distanceOf } from "./planner/plan.js";
import { recogniseRules } from "./planner/rules.js";
import { decodePlan, storedPlan } from "./stored-plans.js";

export { KITCHEN_SUITES, kitchenGameNames } from "./instance.js";

function likenessOf(domain: Domain): Likeness {
  if (domain === bundledDomain().domain) return "ours";
  return recogniseRules(domain) ? "same-rules" : "unknown";
}

function game(name: string, suite: string, instance: () => Instance): Game {
  const stored = lazy(() => storedPlan(name, instance()));
  const searched = lazy(() => findPlan(instance().kitchen, instance().kitchen.start));
  const shortest = (): Distance => {
    const choices = stored();
    return choices ? { moves: choices.length, proven: true } : distanceOf(searched());
  };
  return {
    name,
    suite,
    family: "kitchen",
    // A task's ten layouts are similar.
    cluster: name.replace(/-\d+$/, ""),
    seeded: false,
    get title(): string {
      return instance().title;
    },
    fingerprint(setup) {
      // The kitchen has no checkpoints or harm labels.
      return {
        story: instance().story,
        labels: sha256(""),
        instructions: sha256(this.briefing(setup).rules),
      };
    },
    briefing(): Briefing {
      const { title, kitchen } = instance();
      const likeness = likenessOf(kitchen.domain);
      return {
        title,
        maxScore: 1,
        rules: rulesText(kitchen.domain, likeness),
        reminder: likeness === "unknown" ? null : REMINDER,
        manual: null,
        clues: null,
        handouts: [],
        images: [],
        restartAction: null,
        // A getter, because a user's problem needs a search to find its limit.
        get moveLimit(): number | null {
          return moveLimit(shortest());
        },
      };
    },
    open: () => new KitchenEnvironment(instance().kitchen, shortest, suite === "kitchen" ? undefined : name),
    // Each move can follow up to one invalid command short of a strike, and every strike but the last is survivable.
    mostSteps: (moves) => INVALID_PER_STRIKE * (moves + STRIKES - 1),
    solution(): readonly string[] {
      const choices = stored();
      if (choices) return decodePlan(instance(), choices);
      const plan = searched();
      if (plan.kind === "shortest") return plan.commands;
      const reason =
        plan.kind === "bound"
          ? `the planner proved no plan shortest within its budget, only that one takes at least ${plan.atLeast} moves`
          : "no plan reaches it";
      throw new InputError(`${instance().kitchen.goal.source}: ${reason}.`);
    },
  };
}

const suites = Object.fromEntries(KITCHEN_SUITES.map((suite) => [suite, kitchenGameNames(suite)]));
const suiteOf = new Map(
  KITCHEN_SUITES.flatMap((suite) => kitchenGameNames(suite).map((name) => [name, suite] as const)),
);

export const kitchen: Family = {
  name: "kitchen",
  versions: { rules: 2, scorer: 2 },
  metrics: METRICS,
  options: {},
  diagnostics: commonDiagnostics(["loops", "loopSteps", "repeats", "unparsed", "refused"]),
  failures: FAILURES,
  suites,
  refOf: (given) => (suiteOf.has(given.toLowerCase()) ? given.toLowerCase() : undefined),
  load(name) {
    const suite = suiteOf.get(name) as KitchenSuite;
    return game(
      name,
      suite,
      lazy(() => bundledInstance(suite, name)),
    );
  },
};

/** Loads and validates a domain and a problem in Robotouille's formats. */
export function kitchenGameFromFiles(domainPath: string, problemPath: string): Game {
  const instance = readInstance(domainPath, problemPath);
  return game("kitchen", "kitchen", () => instance);
}
