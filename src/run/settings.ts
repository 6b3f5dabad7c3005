import { agentTraits, checkAgent, promptHash } from "../agents/index.js";
import type { AgentSpec } from "../core/agent.js";
import type { Game } from "../core/environment.js";
import { InputError } from "../core/errors.js";
import { sha256 } from "../core/files.js";
import type { PinnedGame, Run, RunSettings } from "../core/record.js";
import { gameRef, loadGame } from "../environments/catalog.js";
import { checkSpec, withDefaults } from "../models/index.js";
import { SCORER_VERSION } from "../scoring/steps.js";

export const CLUES = { no: [false], yes: [true], both: [false, true] } as const;

/** The benchmark's protocol. */
export const DEFAULTS = {
  clues: [false],
  repeats: 1,
  seed: 1,
  varySeed: false,
  maxSteps: 500,
  autosave: true,
  scans: false,
} as const satisfies Partial<RunSettings>;

export type Conditions = Pick<RunSettings, keyof typeof DEFAULTS>;

export interface Request extends Partial<Conditions>, Partial<Pick<RunSettings, "model" | "keyFile">> {
  /** Names or folders. */
  games: readonly string[];
  agent: AgentSpec;
}

/** The agents that stand for someone outside the harness: they have no prompts to check. */
export const outsideAgent = (name: "human" | "external"): AgentSpec => ({
  name,
  format: "json",
  template: null,
  options: {},
});
export const isOutsideAgent = ({ name }: AgentSpec): boolean => name === "human" || name === "external";

/** Checks all that can be checked before anything is paid for, and pins what makes the run comparable. */
export function resolveSettings(request: Request, { modelOptional = false } = {}): RunSettings {
  const { model: named, keyFile = null, agent, games: given, ...chosen } = request;
  const model = named ? withDefaults(named) : null;
  if (model) checkSpec(model);
  if (model?.keepReasoning && agent.name === "lats")
    throw new InputError(
      "lats chooses each move from many replies, so there is no reasoning for --keep-reasoning to keep.",
    );
  const defined = Object.entries(chosen).filter(([, value]) => value !== undefined);
  const conditions: Conditions = { ...DEFAULTS, ...Object.fromEntries(defined) };
  const games = [...new Set(given.map(gameRef))].map((ref) => pinGame(ref, conditions));
  const clash = games.find((game, index) => games.findIndex(({ name }) => name === game.name) !== index);
  if (clash) throw new InputError(`Two of the games are called ${clash.name}. Rename a folder.`);
  if (games.length === 0) throw new InputError("Name at least one game.");
  if (isOutsideAgent(agent)) return { model, keyFile, agent, promptHash: "", games, ...conditions };

  const { needsModel } = agentTraits(agent.name);
  if (needsModel === true && !model && !modelOptional) {
    throw new InputError(
      "Name a model with --model PROVIDER/NAME, or try a baseline with --agent walkthrough.",
    );
  }
  if (needsModel === false && model)
    throw new InputError(`The ${agent.name} baseline uses no model. Leave out --model.`);
  for (const { ref } of games) {
    const game = loadGame(ref);
    const briefing = game.briefing({ ...conditions, clues: conditions.clues.includes(true) });
    checkAgent(agent, { briefing, maxSteps: conditions.maxSteps }, () => game.solution());
  }
  return { model, keyFile, agent, promptHash: promptHash(agent), games, ...conditions };
}

export function pinGame(ref: string, { clues, scans, autosave }: Conditions): PinnedGame {
  const game = loadGame(ref);
  const briefing = game.briefing({ clues: clues.includes(true), scans, autosave });
  if (clues.includes(true) && briefing.clues === null) {
    throw new InputError(`${game.name} has no clues. Play it with --clues no.`);
  }
  const { name, title, suite, metrics } = game;
  const pins = { ...game.pins, briefing: sha256(JSON.stringify(briefing)) };
  return { ref, name, title, suite, maxScore: briefing.maxScore, metrics, pins };
}

/** A run's game, as long as its story is still the one that was played. */
export function gameAsPlayed(pinned: PinnedGame): Game {
  const game = loadGame(pinned.ref);
  const { maxScore } = game.briefing({ clues: false, scans: false, autosave: true });
  if (game.name !== pinned.name || game.suite !== pinned.suite || maxScore !== pinned.maxScore) {
    throw new InputError(
      `The run's ${pinned.name} does not have the name, suite or maximum score of ${pinned.ref}.`,
    );
  }
  if (game.pins.story === pinned.pins.story) return game;
  throw new InputError(`The story of ${pinned.name} is not the one that this run played.`);
}

/** Throws unless playing on would be the same experiment. */
export function checkUnchanged({ name, scorer, settings }: Run): void {
  const refuse = (what: string, advice = "Put it back as it was, or begin a new run"): never => {
    throw new InputError(`Cannot go on with "${name}": ${what} changed since it began. ${advice}.`);
  };
  const rescore = `Run \`textquests rescore ${name}\` first`;
  if (scorer !== SCORER_VERSION) refuse("the scoring rules have", rescore);
  if (!isOutsideAgent(settings.agent) && promptHash(settings.agent) !== settings.promptHash) {
    refuse("the agent's prompts or code have");
  }
  for (const { ref, name: game, pins } of settings.games) {
    const now = pinGame(ref, settings).pins;
    if (now.story !== pins.story) refuse(`the story of ${game} has`);
    if (now.labels !== pins.labels) refuse(`the labels of ${game} have`, rescore);
    if (now.briefing !== pins.briefing) refuse(`the prompt's rules, manual or clues for ${game} have`);
  }
}
