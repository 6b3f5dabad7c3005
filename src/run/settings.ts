import { agentTraits, checkAgent, promptHash } from "../agents/index.js";
import { briefingHash } from "../compat/briefing.js";
import type { AgentFactory, AgentSpec } from "../core/agent.js";
import { withoutUndefined } from "../core/collections.js";
import { type Game, RULES_VERSION, SCORER_VERSION, type Setup } from "../core/environment.js";
import { InputError } from "../core/errors.js";
import { declarationSchema, type Family, type OptionValue, readOption } from "../core/family.js";
import { type PinnedGame, type RunInfo, type RunSettings, setupOf } from "../core/record.js";
import { BUILT_IN_OPTIONS, FAMILIES, familyOfGame, gameRefs, loadGame } from "../environments/catalog.js";
import { isModule } from "../environments/user-module.js";
import { checkSpec, withDefaults } from "../models/index.js";
import { aidsOf } from "./episode.js";

/** The benchmark's protocol. */
export const DEFAULTS = { repeats: 1, seed: 1, varySeed: false, maxSteps: 500, rules: RULES_VERSION };

/** How a mode is asked for. */
export const MODE_CHOICES = ["no", "yes", "both"] as const;

export interface Request extends Partial<Pick<RunSettings, keyof typeof DEFAULTS | "model" | "keyFile">> {
  /** Names or paths. */
  games: readonly string[];
  agent: AgentSpec;
  /** The function, for an agent that is one. */
  agentCode?: AgentFactory;
  /** The families' options, as given. A mode takes one of `MODE_CHOICES`. */
  options?: Readonly<Record<string, unknown>>;
  /** For a fork: what its source has stored of its one game, whatever that game's name would give today. */
  data?: string;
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
  const {
    model: named,
    keyFile = null,
    agent,
    agentCode,
    games: given,
    options: asked = {},
    data,
    ...chosen
  } = request;
  const model = named ? withDefaults(named) : null;
  if (model) checkSpec(model);
  if (given.length === 0) throw new InputError("Name at least one game.");
  const refs = given.flatMap(gameRefs);
  const blank = {
    model,
    keyFile,
    agent,
    promptHash: isOutsideAgent(agent) ? "" : promptHash(agent, agentCode),
    games: [],
    families: [],
    ...readGameOptions(refs.map(familyOfGame), asked),
    ...DEFAULTS,
    ...withoutUndefined(chosen),
  };
  const settings = withGames(
    { settings: blank, scorer: SCORER_VERSION },
    refs,
    chosen.maxSteps === undefined,
    data,
  );
  if (isOutsideAgent(agent)) return settings;

  const { needsModel } = agentTraits(agent.name);
  if (needsModel === true && !model && !modelOptional)
    throw new InputError(
      "Name a model with --model PROVIDER/NAME, or try a baseline with --agent walkthrough.",
    );
  if (needsModel === false && model)
    throw new InputError(`The ${agent.name} baseline uses no model. Leave out --model.`);
  if (model?.keepReasoning && agent.name === "lats")
    throw new InputError(
      "lats chooses each move from many replies, so there is no reasoning for --keep-reasoning to keep.",
    );
  return settings;
}

/** A built-in option that no game of the run has is let pass, so that one command line can serve any suite. */
export function readGameOptions(
  families: readonly Family[],
  given: Readonly<Record<string, unknown>>,
): Pick<RunSettings, "modes" | "options"> {
  const declared = Object.assign(
    { ...BUILT_IN_OPTIONS },
    ...families.map(({ options }) => options),
  ) as Family["options"];
  const options: Record<string, OptionValue> = {};
  const modes = new Set([""]);
  for (const [name, value] of Object.entries(withoutUndefined(given))) {
    const option = Object.hasOwn(declared, name) ? declared[name] : undefined;
    if (!option)
      throw new InputError(
        `There is no option "${name}". The games' options are ${Object.keys(declared).join(", ")}.`,
      );
    if (!option.mode) options[name] = readOption(name, option, value);
    else if (value === "both" || readOption(name, option, value)) {
      if (modes.size > 1 || !modes.has(""))
        throw new InputError(`A run has one mode at most, and ${name} would be a second.`);
      if (value !== "both") modes.clear();
      modes.add(name);
    }
  }
  return { modes: [...modes], options };
}

type Scored = Pick<RunInfo, "settings" | "scorer">;

/** With every mode of the run switched on. */
const fullSetup = (run: Scored): Setup =>
  setupOf(run, { mode: run.settings.modes.at(-1) ?? "", seed: run.settings.seed });

/** The settings with more games. With `ownLimits`, a game that has a step limit of its own is played to that. */
export function withGames(
  run: Scored,
  refs: readonly string[],
  ownLimits: boolean,
  data?: string,
): RunSettings {
  const { maxSteps, games: before } = run.settings;
  let { agent } = run.settings;
  const added = [...new Set(refs)].filter((ref) => !before.some((game) => game.ref === ref));
  const pin = (ref: string, game = loadGame(ref, data)): PinnedGame =>
    pinGame(game, ref, run, ownLimits ? game.stepLimit : undefined);
  const games = [...before, ...added.map((ref) => pin(ref))];
  const clash = games.find((game, index) => games.findIndex(({ name }) => name === game.name) !== index);
  if (clash) throw new InputError(`Two of the games are called ${clash.name}. Rename one.`);
  for (const ref of isOutsideAgent(agent) ? [] : added) {
    const game = loadGame(ref, data);
    agent = checkAgent(agent, { briefing: game.briefing(fullSetup(run)), maxSteps }, aidsOf(game));
  }
  const own = added.map(familyOfGame).filter((family) => !FAMILIES.includes(family));
  const families = [...run.settings.families, ...own.map((family) => declarationSchema.parse(family))];
  return {
    ...run.settings,
    agent,
    games,
    families: families.filter(
      ({ name }, index) => families.findIndex((each) => each.name === name) === index,
    ),
  };
}

/** The same game and step limit, as they stand under other settings or another scorer. */
export function pinAgain(pinned: PinnedGame, run: Scored): PinnedGame {
  return pinGame(gameAsPlayed(pinned), pinned.ref, run, pinned.stepLimit);
}

function pinGame(game: Game, ref: string, run: Scored, stepLimit: number | undefined): PinnedGame {
  const { name, title, family, suite, cluster, seeded, par } = game;
  const setup = fullSetup(run);
  const fingerprint = game.fingerprint(setup);
  const missing = run.settings.modes.find((mode) => mode !== "" && !(mode in fingerprint));
  if (missing) throw new InputError(`${name} has no ${missing}. Play it in a run without them.`);
  const { maxScore, moveLimit } = game.briefing(setup);
  const metrics = Object.keys(familyOfGame(ref).metrics);
  const identity = { ref, name, title, family, suite, cluster };
  return withoutUndefined({
    ...identity,
    maxScore,
    moveLimit,
    stepLimit,
    seeded,
    par,
    metrics,
    fingerprint,
    data: game.data?.(setup),
  });
}

/** A run's game, as long as its story is still the one that was played. */
export function gameAsPlayed(pinned: PinnedGame): Game {
  let game: Game;
  try {
    game = loadGame(pinned.ref, pinned.data);
  } catch (error) {
    if (!(error instanceof InputError) || pinned.ref === pinned.name) throw error;
    throw new InputError(`${error.message} If ${pinned.name} has moved, say where it is now with --games.`);
  }
  const renamed = game.name !== pinned.name && (pinned.ref === game.name || game.suite !== "custom");
  if (renamed || game.suite !== pinned.suite || game.briefing({}).maxScore !== pinned.maxScore)
    throw new InputError(
      `The run's ${pinned.name} does not have the name, suite or maximum score of ${pinned.ref}.`,
    );
  if (game.fingerprint({}).story === pinned.fingerprint.story) return game;
  if (isModule(pinned.ref))
    throw new InputError(
      `${pinned.ref} has changed since this run played it. Put it back; a game with a \`version\` may be edited freely.`,
    );
  throw new InputError(`The story of ${pinned.name} has changed: it is not the one that this run played.`);
}

/** The run with its games of a user's own found at these paths, each by its name or else its story. */
export function relocated<T extends RunInfo>(run: T, paths: readonly string[]): T {
  let { games } = run.settings;
  for (const path of paths) {
    const before = games;
    for (const ref of gameRefs(path)) {
      const game = loadGame(ref);
      const own = games.filter(({ suite }) => suite === game.suite);
      const { story } = game.fingerprint({});
      const moved =
        own.find(({ name }) => name === game.name) ??
        own.find((each) => game.suite === "custom" && each.fingerprint.story === story);
      if (moved) games = games.map((each) => (each === moved ? { ...each, ref } : each));
    }
    if (games === before) throw new InputError(`${path} is none of the games of "${run.name}".`);
  }
  return { ...run, settings: { ...run.settings, games } };
}

/** A file must not choose which code is run, so an imported run's modules must be among the paths that the user gave. */
export function requireOwnModules({ imported, name, settings }: RunInfo, paths: readonly string[]): void {
  const given = paths.flatMap(gameRefs);
  const unnamed = imported && settings.games.find(({ ref }) => isModule(ref) && !given.includes(ref));
  if (unnamed)
    throw new InputError(
      `The game ${unnamed.name} of "${name}" is a module, which is code. To run it, give its path with --games.`,
    );
}

/** The parts of a game's fingerprint that are no longer what the run found. */
export function changedParts(run: Scored, pinned: PinnedGame): string[] {
  const game = gameAsPlayed(pinned);
  const now = game.fingerprint(fullSetup(run));
  if (pinned.briefingHash === undefined)
    return Object.keys({ ...now, ...pinned.fingerprint }).filter(
      (part) => now[part] !== pinned.fingerprint[part],
    );
  const briefed = briefingHash(game.briefing(fullSetup(run))) === pinned.briefingHash;
  return [...(now.labels === pinned.fingerprint.labels ? [] : ["labels"]), ...(briefed ? [] : ["briefing"])];
}

/** Throws unless playing on would be the same experiment. */
export function checkUnchanged(run: RunInfo, agentCode?: AgentFactory): void {
  const { name, scorer, settings } = run;
  const refuse = (what: string, advice = "Put it back as it was, or begin a new run"): never => {
    throw new InputError(`Cannot go on with "${name}": ${what} changed since it began. ${advice}.`);
  };
  const rescore = `Run \`textquests rescore ${name}\` first`;
  if (scorer > SCORER_VERSION || scorer < 1) refuse("the scoring rules have", rescore);
  if (!isOutsideAgent(settings.agent) && promptHash(settings.agent, agentCode) !== settings.promptHash)
    refuse("the agent's prompts or code have");
  for (const pinned of settings.games) {
    const changed = changedParts(run, pinned);
    const told = changed.filter((part) => part !== "labels");
    if (told.length > 0) refuse(`what the player is told of ${pinned.name} (${told.join(", ")}) has`);
    if (changed.length > 0) refuse(`the labels of ${pinned.name} have`, rescore);
  }
}

/** Once the user gives a step limit, it is that of every game. */
export function withStepLimit(settings: RunSettings, maxSteps: number | undefined): RunSettings {
  if (maxSteps === undefined) return settings;
  return { ...settings, maxSteps, games: settings.games.map(({ stepLimit: _stepLimit, ...game }) => game) };
}
