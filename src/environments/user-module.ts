// Loads a family from a user's module. See docs/recipes/write-an-environment.md.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { commonDiagnostics } from "../core/diagnostics.js";
import {
  assessmentSchema,
  type Environment,
  figuresSchema,
  type Game,
  NO_MEASURES,
  type Setup,
  type Snapshot,
  type Turn,
} from "../core/environment.js";
import { InputError, messageOf } from "../core/errors.js";
import type { Declaration, Family } from "../core/family.js";
import { expandHome, readText, sha256, validate } from "../core/files.js";
import { type OptionValue, optionValues } from "../core/options.js";
import { observationSchema } from "../core/player.js";
import { deriveSeed, type Random, seededRandom } from "../core/random.js";
import { declarationSchema, slugSchema } from "../core/record.js";

/** The player's observation, and any fields of the assessment. */
const viewSchema = observationSchema
  .partial({ score: true, gameOver: true })
  .extend({ won: z.boolean().optional() })
  .extend(assessmentSchema.omit({ moves: true, verdict: true, state: true }).partial().shape);

export type UserView = z.input<typeof viewSchema>;

/** A game as pure functions of a plain-data state, so that it can be resumed, forked and searched. */
export interface UserGame<State = unknown> {
  name: string;
  title?: string;
  /** The goal, and how to give commands. */
  rules: string | ((options: Record<string, OptionValue>) => string);
  manual?: string;
  maxScore?: number;
  moveLimit?: number;
  /** Similar games should share a cluster, which a confidence interval treats as one sample. */
  cluster?: string;
  /** Replaces the module's hash in the fingerprint, so that harmless edits keep runs comparable. */
  version?: string;
  /** `random` is the only allowed source of randomness. */
  start(setup: { seed: number; random: Random; options: Record<string, OptionValue> }): State;
  /** Gets a copy of the state, which it may mutate and return. */
  step(state: State, action: string, random: Random): State;
  view(state: State): UserView;
  /** Values of the end-of-episode metrics. */
  measure?(state: State): Record<string, number>;
  /** Actions that win from the first state. */
  solution?(state: State): readonly string[];
}

export type UserFamily = Omit<z.input<typeof declarationSchema>, "name"> & {
  name: string;
  games: readonly UserGame[];
};

const method = z.custom((value) => typeof value === "function", "expected a function");
/** Field names that a metric or an option would collide with in our records. */
const TAKEN =
  /^(id|runId|game|mode|repeat|seed|steps?|ending|detail|details|score|figures|bounds|calls|usage|costUsd|outcome|moves|verdict|notes|state|died|milestones|place|paperStop|rules|scorer|story|labels|instructions|manual|action|observation|won)$/;
const fieldName = z
  .string()
  .regex(/^[a-z][a-zA-Z\d]*$/, "expected a name in camelCase")
  .refine((name) => !TAKEN.test(name), "this name is taken");

const moduleSchema = declarationSchema
  .extend({
    name: slugSchema.refine(
      (name) => !/^(fiction|kitchen|uncharted|rosetta|textquests|bundled|custom)(-|$)/.test(name),
      "this name is taken",
    ),
    games: z
      .array(
        z.looseObject({
          name: slugSchema,
          rules: z.string().or(method),
          maxScore: z.int().min(0).optional(),
          moveLimit: z.int().min(1).optional(),
          start: method,
          step: method,
          view: method,
        }),
      )
      .min(1),
  })
  .superRefine(({ metrics, options }, context) => {
    if (Object.keys(metrics).length === 0)
      context.addIssue({ code: "custom", path: ["metrics"], message: "declare at least one" });
    for (const name of [...Object.keys(metrics), ...Object.keys(options)]) {
      const message = fieldName.safeParse(name).error?.issues[0]?.message;
      if (message) context.addIssue({ code: "custom", path: [name], message });
    }
  });

/** A path may end in #GAME, for one of the module's games. */
const MODULE = /^(.+\.[cm]?[jt]s)(?:#([\w-]+))?$/i;

export const isModule = (given: string): boolean => MODULE.test(given);

export function withCommonDiagnostics(declared: Declaration): Declaration {
  return { ...declared, diagnostics: [...commonDiagnostics(), ...declared.diagnostics] };
}

const loaded = new Map<string, Family>();

export function moduleFamily(given: string): Family {
  const path = resolve(expandHome(MODULE.exec(given)?.[1] ?? given));
  const family = loaded.get(path) ?? readModule(path);
  loaded.set(path, family);
  return family;
}

export function moduleRefs(given: string): string[] {
  const family = moduleFamily(given);
  const names = family.suites[family.name] ?? [];
  const chosen = MODULE.exec(given)?.[2];
  if (chosen && !names.includes(chosen))
    throw new InputError(`${given.split("#")[0]} has no game ${chosen}. It has ${names.join(", ")}.`);
  return (chosen ? [chosen] : names).map((name) => family.refOf(name) as string);
}

function readModule(path: string): Family {
  const source = sha256(readText(path));
  let exported: UserFamily;
  try {
    // `require` loads an ES module synchronously, so opening a game can be synchronous too.
    const module = createRequire(import.meta.url)(path);
    exported = module.default ?? module;
  } catch (error) {
    throw new InputError(`Cannot load the environment ${path}: ${messageOf(error).split("\n")[0]}`);
  }
  const { games, ...declared } = validate(moduleSchema, exported, `The default export of ${path}`);
  return {
    // A module's own `version` is in its games' fingerprints.
    versions: { rules: 2, scorer: 2 },
    ...declared,
    suites: { [declared.name]: games.map(({ name }) => name) },
    refOf: (name) => `${path}#${name}`,
    load(ref) {
      const game = exported.games.find(({ name }) => ref === `${path}#${name}`) as UserGame;
      return gameOf(declared, game, source, ref);
    },
  };
}

function gameOf(family: Declaration, game: UserGame, source: string, ref: string): Game {
  const {
    name,
    title = name,
    maxScore = 0,
    moveLimit = null,
    manual = null,
    cluster = name,
    version = source,
  } = game;
  const open = (setup: Setup = {}): UserEnvironment =>
    new UserEnvironment(family, game, ref, setup.seed ?? 1, optionValues(family.options, setup));
  return {
    name,
    title,
    cluster,
    family: family.name,
    suite: family.name,
    seeded: true,
    fingerprint(setup) {
      const values = Object.entries(optionValues(family.options, setup));
      // A mode appears in the fingerprint only when it is on.
      const options = values.filter(([option, value]) => value || !family.options[option]?.mode);
      const withoutModes = Object.fromEntries(values.filter(([option]) => !family.options[option]?.mode));
      const instructions = sha256(JSON.stringify([this.briefing(withoutModes).rules, manual]));
      return { ...Object.fromEntries(options), story: version, labels: sha256(""), instructions };
    },
    briefing(setup = {}) {
      const { rules } = game;
      const options = optionValues(family.options, setup);
      return {
        title,
        maxScore,
        rules: typeof rules === "string" ? rules : guarded(ref, "rules()", () => rules.call(game, options)),
        manual,
        moveLimit,
        reminder: null,
        clues: null,
        handouts: [],
        images: [],
        restartAction: null,
      };
    },
    open,
    solution(setup = {}) {
      if (!game.solution) throw new InputError(`${name} has no walkthrough.`);
      return guarded(ref, "solution()", () => game.solution?.(open(setup).state) ?? []);
    },
  };
}

function guarded<T>(ref: string, what: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`${ref} failed in ${what}: ${messageOf(error)}`);
  }
}

interface Play {
  state: unknown;
  steps: number;
  turn: Turn;
}

class UserEnvironment implements Environment {
  readonly opening: Turn;
  #play: Play;

  constructor(
    private readonly family: Declaration,
    private readonly game: UserGame,
    private readonly ref: string,
    private readonly seed: number,
    options: Record<string, OptionValue>,
  ) {
    const start = (): unknown =>
      guarded(ref, "start()", () => game.start({ seed, random: this.#random(0), options }));
    this.#play = this.#playOf(start(), 0);
    if (!isDeepStrictEqual(start(), this.#play.state))
      throw new InputError(
        `${ref}: start() gave two states for one seed. Use only the \`random\` that it is given.`,
      );
    this.opening = this.#play.turn;
  }

  step(action: string): Turn {
    const { state, steps, turn } = this.#play;
    if (turn.observation.gameOver)
      return { ...turn, assessment: { ...turn.assessment, outcome: "refused", notes: [] } };
    const next = guarded(this.ref, `step(${JSON.stringify(action.slice(0, 100))})`, () =>
      this.game.step(structuredClone(state), action, this.#random(steps + 1)),
    );
    this.#play = this.#playOf(next, steps + 1);
    return this.#play.turn;
  }

  snapshot(): Snapshot {
    return this.#play as unknown as Snapshot;
  }

  restore(snapshot: Snapshot): void {
    this.#play = snapshot as unknown as Play;
  }

  measure(): ReturnType<Environment["measure"]> {
    const figures = guarded(this.ref, "measure()", () => this.game.measure?.(this.#play.state));
    return figures ? { figures: this.#declared(figures, "measure()"), bounds: [] } : NO_MEASURES;
  }

  get state(): unknown {
    return structuredClone(this.#play.state);
  }

  #random(step: number): Random {
    return seededRandom(deriveSeed(this.seed, this.game.name, step));
  }

  #declared(given: unknown, source: string): Record<string, number> {
    const figures = validate(figuresSchema, given, `${this.ref}: the figures of ${source}`);
    const stray = Object.keys(figures).find((name) => !Object.hasOwn(this.family.metrics, name));
    if (stray)
      throw new InputError(
        `${this.ref}: ${source} gave the figure ${stray}, which is not among its metrics.`,
      );
    // Match what the database will return: JSON has no negative zero.
    return JSON.parse(JSON.stringify(figures));
  }

  #playOf(state: unknown, steps: number): Play {
    if (state === undefined) throw new InputError(`${this.ref}: start() and step() must return the state.`);
    const shown = guarded(this.ref, "view()", () => this.game.view(state));
    const view: z.output<typeof viewSchema> = JSON.parse(
      JSON.stringify(validate(viewSchema, shown, `${this.ref}: view()`)),
    );
    const { text, score = 0, won = false, gameOver = won, validActions, invalid, ...assessed } = view;
    const turn: Turn = {
      observation: {
        text: text.toWellFormed(),
        score,
        gameOver: gameOver || won,
        ...(validActions && { validActions }),
        ...(invalid && { invalid }),
      },
      assessment: {
        outcome: "played",
        notes: [],
        ...assessed,
        moves: steps,
        verdict: won ? "won" : gameOver ? "lost" : null,
        figures: this.#declared(assessed.figures ?? {}, "view()"),
        state: deriveSeed(JSON.stringify(state)),
      },
    };
    return { state, steps, turn };
  }
}
