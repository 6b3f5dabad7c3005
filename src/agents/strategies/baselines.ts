import type { Situation } from "../../core/agent.js";
import { deriveSeed, pick, type Random, seededRandom } from "../../core/random.js";
import type { AgentMaker, Definition } from "../definition.js";
import { readOptions } from "../options.js";

const words = (list: string): string[] => list.split(" ");

const DIRECTIONS = words("north south east west northeast northwest southeast southwest up down in out");
const BARE_COMMANDS = ["look", "inventory", "wait", "take all"];
const VERBS = words("take take open open examine read push pull move enter climb drop close search");
const FUNCTION_WORDS = new Set(
  words(
    "the and you your are was were has have had not but for with from that this there here which what " +
      "into onto can cannot its any all some see don doesn isn know word",
  ),
);
/** A parser's complaint names nothing, so nouns also come from the turns just before. */
const REMEMBERED_STEPS = 4;

function baseline(create: AgentMaker): Definition {
  return (spec) => ({
    options: readOptions({}, spec),
    prompts: null,
    expectedCalls: () => [],
    create,
  });
}

function parserCommand({ history, observation }: Situation, random: Random): string {
  const seen = [...history.slice(-REMEMBERED_STEPS).map((move) => move.observation.text), observation.text];
  const visible = new Set(
    seen
      .join(" ")
      .toLowerCase()
      .match(/\b[a-z]{3,20}\b/g),
  );
  const nouns = [...visible].filter((word) => !FUNCTION_WORDS.has(word));
  const draw = random();
  if (draw < 0.1) return pick(BARE_COMMANDS, random);
  if (draw < 0.5 || nouns.length === 0) return pick(DIRECTIONS, random);
  return `${pick(VERBS, random)} ${pick(nouns, random)}`;
}

export const walkthrough = baseline((_context, solution) => {
  const actions = solution();
  return {
    act({ history }) {
      const action = actions[history.length];
      return action === undefined ? { ending: "gave-up", detail: "The walkthrough has ended." } : { action };
    },
  };
});

export const randomPlayer = baseline(({ briefing, seed }) => ({
  act(situation) {
    const { gameOver, validActions } = situation.observation;
    if (gameOver) {
      const action = briefing.restartAction;
      return action === null ? { ending: "gave-up", detail: "The game is over." } : { action };
    }
    // A generator for each step, so that a resumed episode draws what an unbroken one would.
    const random = seededRandom(deriveSeed(seed, situation.history.length));
    return { action: validActions?.length ? pick(validActions, random) : parserCommand(situation, random) };
  },
}));
