// What the names on a board stand for, for a reader who has not met them.
import { RECALL } from "../../agents/recall.js";
import type { Conditions } from "./conditions.js";
import { PROTOCOL } from "./players.js";

const SUITES = new Map([
  ["textquests", "Infocom's text adventures, as in the TextQuests benchmark."],
  ["bundled", "The text adventure that comes with this harness. It is no part of the benchmark."],
  ["uncharted", "Generated text adventures that no model has read, in levels that double in length."],
  ["kitchen-sync", "Kitchen planning: one robot makes dishes that need no cooking."],
  ["kitchen-async", "Kitchen planning: one robot makes dishes that take time to cook."],
  ["kitchen-multi", "Kitchen planning: two robots make dishes that take time to cook."],
]);

const AGENTS = new Map([
  [PROTOCOL, "the benchmark's protocol"],
  ["react", "it sees a chosen part of the history"],
  ["compact", "it summarises its history"],
  ["journal", "it keeps notes on the game"],
  ["reflexion", "it learns lessons from its failures"],
  ["lats", "a tree search, which tries moves before it plays them"],
  ["plan", "one plan, played with no feedback"],
  ["plan-cot", "one plan with predicted states, played with no feedback"],
  [RECALL, "commands from memory, played unseen"],
]);

export const aboutBoard = ({ suite }: Conditions): string =>
  SUITES.get(suite) ?? "Games of the user's own, which are no part of the benchmark.";

export const aboutAgent = (kind: string): string | undefined => AGENTS.get(kind);
