import type { AgentSpec, FairPlayer, Situation } from "../../core/agent.js";
import { InputError } from "../../core/errors.js";
import { deriveSeed, pick, type Random, seededRandom } from "../../core/random.js";
import type { ConfiguredWalkthrough, Definition } from "../definition.js";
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
/** Parser errors name no objects, so nouns also come from recent turns. */
const REMEMBERED_STEPS = 4;

const NO_MODEL = { prompts: null, expectedCalls: () => [] };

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

export const walkthrough = (spec: AgentSpec): ConfiguredWalkthrough => ({
  ...NO_MODEL,
  options: readOptions({}, spec),
  follow: (actions) => ({
    act({ history }) {
      const action = actions[history.length];
      return action === undefined ? { ending: "gave-up", detail: "The walkthrough has ended." } : { action };
    },
  }),
});

/** The family defines its options, so they stay unparsed until `explorerOptions` has a game. */
export const explorer: Definition = (spec) => ({
  ...NO_MODEL,
  options: spec.options,
  create: ({ seed }, player) =>
    // Older releases allowed the explorer on any game.
    player?.create(seed, readOptions(player.options, spec)) ?? {
      act: () => ({ ending: "gave-up", detail: "This game has no explorer." }),
    },
});

/** Omits defaults, so that the leaderboard calls the standard explorer by its plain name. */
export function explorerOptions(spec: AgentSpec, title: string, player?: FairPlayer): AgentSpec["options"] {
  if (!player)
    throw new InputError(`${title} has no explorer: only generated games do. Try --agent walkthrough.`);
  const defaults = readOptions(player.options, { ...spec, options: {} });
  const given = Object.entries(readOptions(player.options, spec));
  return Object.fromEntries(given.filter(([name, value]) => value !== defaults[name]));
}

export const randomPlayer: Definition = (spec) => ({
  ...NO_MODEL,
  options: readOptions({}, spec),
  create: ({ briefing, seed }) => ({
    act(situation) {
      const { gameOver, validActions } = situation.observation;
      if (gameOver) {
        const action = briefing.restartAction;
        return action === null ? { ending: "gave-up", detail: "The game is over." } : { action };
      }
      // Seeded per step, so that a resumed episode makes the same draws.
      const random = seededRandom(deriveSeed(seed, situation.history.length));
      return { action: validActions?.length ? pick(validActions, random) : parserCommand(situation, random) };
    },
  }),
});
