// Classifies losses. Robotouille's authors sorted failures by hand into state, action, transition and goal failures.
// This approximates that from commands and endings alone.
import { groupBy } from "../../core/collections.js";
import type { Declaration, Rejection } from "../../core/family.js";
import type { Episode } from "../../core/record.js";
import { normalise } from "./engine.js";

const KINDS = {
  state: {
    label: "Misread state",
    definition: "Misjudged where things were, or their condition (a state failure in Robotouille)",
  },
  action: {
    label: "No such action",
    definition: "Gave commands that the kitchen does not have (an action failure in Robotouille)",
  },
  hand: {
    label: "Hand full",
    definition: "Acted as if a robot's hand were free (a transition failure in Robotouille)",
  },
  station: {
    label: "Station full",
    definition: "Put things on an occupied station (a transition failure in Robotouille)",
  },
  stopped: {
    label: "Stopped short",
    definition: "Gave up, or ended its plan, short of the goal (a goal failure in Robotouille)",
  },
  astray: {
    label: "No nearer",
    definition: "Ran out of moves no nearer the goal, or ruined the dish (a goal failure in Robotouille)",
  },
  slow: { label: "Too slow", definition: "Ran out of moves nearer the goal than at the start" },
  silent: { label: "No reply", definition: "The model or the agent gave no command" },
};
type Kind = keyof typeof KINDS;

/** Invalid commands cost no move, so one or two do not explain a loss. */
const MIN_REJECTIONS = 3;
const NEEDS_FREE_HAND = ["takes", "lifts", "cuts", "starts"];

/** A rejected step's text describes the state in which the command was given. */
function kindOfRejection({ action, outcome, text }: Rejection): Kind {
  if (outcome === "unparsed") return "action";
  const [robot, verb = "", , , station] = normalise(action).split(" ");
  const factsOf = (name: string | undefined): string =>
    text.split("\n\n").find((block) => block.match(/^\w+ (\w+):/)?.[1] === name) ?? "";
  if (NEEDS_FREE_HAND.includes(verb) && factsOf(robot).includes("It carries")) return "hand";
  return verb === "puts" && /Its pile includes|sits here/.test(factsOf(station)) ? "station" : "state";
}

function kindOf({ ending, steps, figures }: Episode, rejections: () => Rejection[]): Kind {
  if (ending === "context-limit" || ending === "refusal" || ending === "agent-error") return "silent";
  const rejected = figures.ruleViolations ? rejections() : [];
  if (rejected.length >= MIN_REJECTIONS || rejected.at(-1)?.step === steps) {
    // Ties go to the most recent kind.
    const kinds = groupBy(rejected.map(kindOfRejection).reverse(), (kind) => kind);
    return kinds.reduce((most, each) => (each.length > most.length ? each : most))[0];
  }
  if (ending === "no-usable-reply") return "silent";
  if (ending === "gave-up") return "stopped";
  return (figures.stepsToGo ?? 0) >= 1 ? "astray" : "slow";
}

export const FAILURES: Declaration["failures"] = {
  kinds: Object.entries(KINDS).map(([key, kind]) => ({ key, ...kind })),
  kindOf,
};
