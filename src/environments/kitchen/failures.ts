// Why a dish was not served. Robotouille's authors sort failures, by reading them, into those of the state, the
// action, the transition function and the goal. This goes as far as commands and endings can, with no reasoning read.
import { groupBy } from "../../core/collections.js";
import type { Declaration, Rejection } from "../../core/family.js";
import type { Episode } from "../../core/record.js";
import { normalise } from "./engine.js";

const KINDS = {
  state: {
    label: "Misread state",
    definition: "Took things to be where or as they were not (a state failure in Robotouille)",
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
    definition: "Put things on a station that was taken (a transition failure in Robotouille)",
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

/** An invalid command uses no move, so a slip or two that the player got over is not why it lost. */
const TELLING_REJECTIONS = 3;
const NEEDS_FREE_HAND = ["takes", "lifts", "cuts", "starts"];

/** The text of a rejected step describes the kitchen in which the command was given. */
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
  if (rejected.length >= TELLING_REJECTIONS || rejected.at(-1)?.step === steps) {
    // Of kinds that are as common, the one that came last.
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
