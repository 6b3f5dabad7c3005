import type { Game, Pins } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { sha256 } from "../../core/files.js";
import type { Briefing } from "../../core/player.js";
import { type Likeness, REMINDER, rulesText } from "./briefing.js";
import { bundledDomain, lazy } from "./bundled.js";
import type { Domain } from "./domain.js";
import { KitchenEnvironment } from "./environment.js";
import {
  bundledInstance,
  type Instance,
  KITCHEN_SUITES,
  kitchenGameNames,
  readInstance,
} from "./instance.js";
import { KITCHEN_METRICS, moveLimit } from "./measures.js";
import { type Distance, distanceOf, findPlan } from "./planner/index.js";
import { recogniseRules } from "./planner/rules.js";
import { decodePlan, storedPlan } from "./stored-plans.js";

export { KITCHEN_SUITES, type KitchenSuite, kitchenGameNames } from "./instance.js";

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
    metrics: KITCHEN_METRICS,
    get title(): string {
      return instance().title;
    },
    get pins(): Pins {
      // The kitchen has no checkpoints or harm labels.
      return { story: instance().story, labels: sha256("") };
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
        images: [],
        restartAction: null,
        // A user's problem is searched only if someone asks for its limit.
        get moveLimit(): number | null {
          return moveLimit(shortest());
        },
      };
    },
    open: () => new KitchenEnvironment(instance().kitchen, shortest),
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

/** Nothing is read or generated until the game is used. */
export function kitchenGame(name: string): Game | undefined {
  const suite = KITCHEN_SUITES.find((each) => kitchenGameNames(each).includes(name));
  if (!suite) return undefined;
  const instance = lazy(() => bundledInstance(suite, name));
  return game(name, suite, instance);
}

/** Any domain and problem in Robotouille's formats. Both are checked at once. */
export function kitchenGameFromFiles(domainPath: string, problemPath: string): Game {
  const instance = readInstance(domainPath, problemPath);
  return game("kitchen", "kitchen", () => instance);
}
