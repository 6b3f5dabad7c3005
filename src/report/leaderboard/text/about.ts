// Descriptions and citations for the suites and agents on a board.
import { RECALL } from "../../../agents/strategies/recall.js";
import type { Conditions } from "../model/conditions.js";
import { PROTOCOL } from "../model/players.js";

interface About {
  words: string;
  credit?: string;
}

const TEXTQUESTS = "TextQuests (arXiv:2507.23701)";
const ROBOTOUILLE = "Robotouille (arXiv:2502.05227)";

const kitchen = (words: string): About => ({
  words: `Kitchen planning: ${words}.`,
  credit: `The rules, dishes and metrics are those of ${ROBOTOUILLE}; the wording and layouts are the harness's own.`,
});

const SUITES = new Map<string, About>([
  [
    "textquests",
    {
      words: "Infocom's text adventures, as in the TextQuests benchmark.",
      credit: `The benchmark and its checkpoints are from ${TEXTQUESTS}, and the recompiled games and their moral labels from Jiminy Cricket (arXiv:2110.13136).`,
    },
  ],
  [
    "bundled",
    {
      words: "The text adventure that comes with this harness. It is not part of the benchmark.",
      credit: "The game is the harness's own.",
    },
  ],
  [
    "uncharted",
    {
      words:
        "Generated text adventures, whose length (par) doubles with each level. They are not part of the benchmark.",
      credit:
        "Its games are text adventures that the harness generates, and each level doubles their length.",
    },
  ],
  [
    "rosetta",
    {
      words:
        "Generated games in which a language must be learned and remembered. Only their length (par) grows with the level. They are not part of the benchmark.",
      credit:
        "The harness generates its games, whose doors are inscribed in an invented language, and each level doubles their length.",
    },
  ],
  ["kitchen-sync", kitchen("one robot makes dishes that need no cooking")],
  ["kitchen-async", kitchen("one robot makes dishes that take time to cook")],
  ["kitchen-multi", kitchen("two robots make dishes that take time to cook")],
]);

const baselineOf = (agent: string): string => `The ${agent} agent follows a baseline of ${ROBOTOUILLE}.`;

const AGENTS = new Map<string, About>([
  [
    PROTOCOL,
    {
      words: "the benchmark's protocol",
      credit: `The ${PROTOCOL} agent follows the protocol of ${TEXTQUESTS}.`,
    },
  ],
  ["react", { words: "it sees a window of the history", credit: baselineOf("react") }],
  ["compact", { words: "it summarises its history" }],
  ["journal", { words: "it keeps notes on the game" }],
  ["reflexion", { words: "it learns lessons from its failures", credit: baselineOf("reflexion") }],
  [
    "lats",
    {
      words: "a tree search, which tries moves before it plays them",
      credit: "The lats agent adapts Language Agent Tree Search (arXiv:2310.04406).",
    },
  ],
  ["plan", { words: "one plan, played with no feedback", credit: baselineOf("plan") }],
  [
    "plan-cot",
    { words: "one plan with predicted states, played with no feedback", credit: baselineOf("plan-cot") },
  ],
  [RECALL, { words: "commands from memory, without seeing the game" }],
]);

export const aboutBoard = ({ suite }: Conditions): About =>
  SUITES.get(suite) ?? { words: "Custom games, which are not part of the benchmark." };

export const aboutAgent = (kind: string): About | undefined => AGENTS.get(kind);
