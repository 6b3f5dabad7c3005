import { agentTraits, checkAgent, promptHash } from "../../agents/index.js";
import type { AgentFactory, AgentSpec } from "../../core/agent.js";
import { groupBy, withoutUndefined } from "../../core/collections.js";
import type { Game, Setup, Versions } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import type { Family } from "../../core/family.js";
import { type OptionValue, readOption } from "../../core/options.js";
import { declarationSchema, type PinnedGame, type RunInfo, type RunSettings } from "../../core/record.js";
import { BUILT_IN_OPTIONS, FAMILIES, familyOfGame, gameRefs, loadGame } from "../../environments/catalog.js";
import { isModule } from "../../environments/user-module.js";
import { checkSpec, withDefaults } from "../../models/index.js";
import { WHOLE_BRIEFING, wholeBriefingHash } from "../../store/migrations/records.js";
import { aidsOf } from "../execution/episode.js";

/** The benchmark's protocol. */
export const DEFAULTS = { repeats: 1, seed: 1, varySeed: false, maxSteps: 500 };

export const MODE_CHOICES = ["no", "yes", "both"] as const;

export interface Request extends Partial<Pick<RunSettings, keyof typeof DEFAULTS | "model" | "keyFile">> {
  /** Names or paths. */
  games: readonly string[];
  agent: AgentSpec;
  /** An earlier version of the rules. */
  rules?: number;
  agentCode?: AgentFactory;
  /** Unparsed. A mode takes one of `MODE_CHOICES`. */
  options?: Readonly<Record<string, unknown>>;
  /** For a fork: the source run's stored world. */
  data?: string;
}

/** Placeholders for players outside the harness, which have no prompts. */
export const outsideAgent = (name: "human" | "external"): AgentSpec => ({
  name,
  format: "json",
  template: null,
  options: {},
});
export const isOutsideAgent = ({ name }: AgentSpec): boolean => name === "human" || name === "external";

/** Validates a request, and records the fingerprints that make the run comparable. */
export function resolveSettings(request: Request, { modelOptional = false } = {}): RunSettings {
  const {
    model: named,
    keyFile = null,
    agent,
    agentCode,
    games: given,
    options: asked = {},
    rules,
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
  const settings = withGames(blank, refs, { ownLimits: chosen.maxSteps === undefined, rules, data });
  if (isOutsideAgent(agent)) return settings;

  const { needsModel } = agentTraits(agent.name);
  if (needsModel === true && !model && !modelOptional)
    throw new InputError(
      "Name a model with --model PROVIDER/NAME, or try a baseline with --agent walkthrough.",
    );
  if (needsModel === false && model)
    throw new InputError(`The ${agent.name} baseline uses no model. Leave out --model.`);
  if (model?.keepReasoning && agent.name === "lats")
    throw new InputError("lats chooses each move from many replies, so --keep-reasoning does not apply.");
  return settings;
}

/** A built-in option that no game of the run has is ignored, so that one command line works for any suite. */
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
        throw new InputError(`A run can have only one mode, and ${name} would be a second.`);
      if (value !== "both") modes.clear();
      modes.add(name);
    }
  }
  return { modes: [...modes], options };
}

function fullSetup({ options, modes, seed }: RunSettings, { rules, scorer }: Versions): Setup {
  const mode = modes.at(-1);
  return { ...options, ...(mode && { [mode]: true }), seed, rules, scorer };
}

/** With `ownLimits`, games use their own step limits. */
export function withGames(
  settings: RunSettings,
  refs: readonly string[],
  { ownLimits, rules, data }: Pick<Request, "rules" | "data"> & { ownLimits: boolean },
): RunSettings {
  const { maxSteps, games: before } = settings;
  let { agent } = settings;
  const added = [...new Set(refs)].filter((ref) => !before.some((game) => game.ref === ref));
  const pins = added.map((ref) => {
    const game = loadGame(ref, data);
    const { name, versions: latest } = familyOfGame(ref);
    // Games added later use the same rules version as the run's others.
    const versions = {
      ...latest,
      rules: rules ?? before.find(({ family }) => family === name)?.rules ?? latest.rules,
    };
    const pinned = pinGame(game, ref, settings, versions, ownLimits ? game.stepLimit : undefined);
    const setup = fullSetup(settings, versions);
    if (!isOutsideAgent(agent))
      agent = checkAgent(agent, { briefing: game.briefing(setup), maxSteps }, aidsOf(game, setup));
    return pinned;
  });
  const games = [...before, ...pins];
  const [clash] = groupBy(games, ({ name }) => name).find(({ length }) => length > 1) ?? [];
  if (clash) throw new InputError(`Two of the games are called ${clash.name}. Rename one.`);
  const own = added.map(familyOfGame).filter((family) => !FAMILIES.includes(family));
  const families = [...settings.families, ...own.map((family) => declarationSchema.parse(family))];
  return {
    ...settings,
    agent,
    games,
    families: groupBy(families, ({ name }) => name).map(([first]) => first),
  };
}

/** Keeps the game, rules and step limit, and uses these settings and the current scorer. */
export function pinAgain(pinned: PinnedGame, settings: RunSettings): PinnedGame {
  const versions = { rules: pinned.rules, scorer: todaysScorer(pinned) };
  return pinGame(gameAsPlayed(pinned), pinned.ref, settings, versions, pinned.stepLimit);
}

export const todaysScorer = ({ ref }: PinnedGame): number => familyOfGame(ref).versions.scorer;

export function pinGame(
  game: Game,
  ref: string,
  settings: RunSettings,
  versions: Versions,
  stepLimit: number | undefined,
): PinnedGame {
  const { name, title, family, suite, cluster, seeded, par } = game;
  const setup = fullSetup(settings, versions);
  const fingerprint = game.fingerprint(setup);
  const missing = settings.modes.find((mode) => mode !== "" && !(mode in fingerprint));
  if (missing) throw new InputError(`${name} has no ${missing}. Play it in a separate run.`);
  const { maxScore, moveLimit } = game.briefing(setup);
  const metrics = Object.keys(familyOfGame(ref).metrics);
  return withoutUndefined({
    ref,
    name,
    title,
    family,
    suite,
    cluster,
    maxScore,
    moveLimit,
    stepLimit,
    seeded,
    par,
    metrics,
    fingerprint,
    ...versions,
    data: game.data?.(setup),
  });
}

/** Loads a run's game, and throws if it has changed. */
export function gameAsPlayed(pinned: PinnedGame): Game {
  let game: Game;
  try {
    game = loadGame(pinned.ref, pinned.data);
  } catch (error) {
    if (!(error instanceof InputError) || pinned.ref === pinned.name) throw error;
    throw new InputError(`${error.message} If ${pinned.name} has moved, give its new path with --games.`);
  }
  const renamed = game.name !== pinned.name && (pinned.ref === game.name || game.suite !== "custom");
  if (renamed || game.suite !== pinned.suite || game.briefing({}).maxScore !== pinned.maxScore)
    throw new InputError(
      `The run's ${pinned.name} does not have the name, suite or maximum score of ${pinned.ref}.`,
    );
  if (game.fingerprint({}).story === pinned.fingerprint.story) return game;
  if (isModule(pinned.ref))
    throw new InputError(
      `${pinned.ref} has changed since this run played it. Restore it. To allow edits, give the game a \`version\`.`,
    );
  throw new InputError(`The story of ${pinned.name} has changed since this run played it.`);
}

/** Points a user's own games at new paths, matching by name or else by story hash. */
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
    if (games === before) throw new InputError(`${path} is not one of the games of "${run.name}".`);
  }
  return { ...run, settings: { ...run.settings, games } };
}

/** An imported file must not be able to run code, so the user has to name its modules. */
export function requireOwnModules({ imported, name, settings }: RunInfo, paths: readonly string[]): void {
  const given = paths.flatMap(gameRefs);
  const unnamed = imported && settings.games.find(({ ref }) => isModule(ref) && !given.includes(ref));
  if (unnamed)
    throw new InputError(
      `The game ${unnamed.name} of "${name}" is a module. To allow it to run, give its path with --games.`,
    );
}

export function requirePlay({ name, origin }: RunInfo, done: string): void {
  if (origin.kind === "quiz") throw new InputError(`"${name}" is a quiz, and only a play can be ${done}.`);
}

export function changedParts(settings: RunSettings, pinned: PinnedGame): string[] {
  const game = gameAsPlayed(pinned);
  const setup = fullSetup(settings, pinned);
  const was = pinned.fingerprint;
  const now = game.fingerprint(setup);
  const whole = Object.keys(was).find((part) => part.startsWith(WHOLE_BRIEFING));
  if (whole === undefined) return Object.keys({ ...now, ...was }).filter((part) => now[part] !== was[part]);
  const isSameBriefing = wholeBriefingHash(game.briefing(setup)) === was[whole];
  return [...(now.labels === was.labels ? [] : ["labels"]), ...(isSameBriefing ? [] : ["briefing"])];
}

/** Throws if continuing would be a different experiment. */
export function checkUnchanged(run: RunInfo, agentCode?: AgentFactory): void {
  const { name, settings } = run;
  const refuse = (what: string, advice = "Undo the change, or begin a new run"): never => {
    throw new InputError(`Cannot continue "${name}": ${what} changed since it began. ${advice}.`);
  };
  const rescore = `Run \`textquests rescore ${name}\` first`;
  if (!isOutsideAgent(settings.agent) && promptHash(settings.agent, agentCode) !== settings.promptHash)
    refuse("the agent's prompts or code have");
  for (const pinned of settings.games) {
    const changed = changedParts(settings, pinned);
    if (pinned.scorer > todaysScorer(pinned) || pinned.scorer < 1) refuse("the scoring rules have", rescore);
    const visible = changed.filter((part) => part !== "labels");
    if (visible.length > 0) refuse(`what the player sees of ${pinned.name} (${visible.join(", ")}) has`);
    if (changed.length > 0) refuse(`the labels of ${pinned.name} have`, rescore);
  }
}

/** A user's step limit overrides every game's own. */
export function withStepLimit(settings: RunSettings, maxSteps: number | undefined): RunSettings {
  if (maxSteps === undefined) return settings;
  return { ...settings, maxSteps, games: settings.games.map(({ stepLimit: _stepLimit, ...game }) => game) };
}
