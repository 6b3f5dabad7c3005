// Makes a game of a world, which is either generated or read from the data that a run has stored.
import type { FairPlayer } from "../../core/agent.js";
import { lazy } from "../../core/collections.js";
import type { Fingerprint, Game, Setup } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { packed, sha256, unpacked } from "../../core/files.js";
import { type Options, type OptionValues, optionValues } from "../../core/options.js";
import type { Examiner } from "../../core/quiz.js";
import { OPTIONS } from "../fiction/declarations.js";
import { CLUES_HEADING, restoreRules } from "../fiction/wording.js";
import { SpatialExaminer } from "../quiz/examiner.js";
import type { Surveyor } from "../quiz/surveyor.js";
import { type Engine, GeneratedEnvironment } from "./environment.js";
import { parOf } from "./levels.js";
import { type Address, nameOf } from "./names.js";

/** A world is plain JSON. Its hash is the game's `story` fingerprint, so even the order of its keys matters. */
export interface StoredWorld {
  /** The version of the generator that made it. */
  generator: number;
  title: string;
}

export interface GameDesign<World, WorldOptions extends Options, Step> {
  /** These options change what a name generates, apart from its title. Each value has a board of its own. */
  worldOptions: WorldOptions;
  generate(level: number, seed: number, options: OptionValues<WorldOptions>): World;
  /** Gives the title without generating a world, which may not be the one that the options ask for. */
  titleOf(level: number, seed: number): string;
  stepLimit(par: number): number;
  /** What the player is told before the first move. How to restore is added to it. */
  instructions(options: OptionValues<WorldOptions>, world: World): string;
  /** The table that harm is scored by. It is hashed into the fingerprint. */
  labels: object;
  maxScore(world: World): number;
  clues(world: World): string;
  solution(world: World): readonly string[];
  engine(world: World, setup: Setup & { autosave: boolean }): Engine<Step>;
  /** With it, the family has a quiz. */
  surveyor?(environment: GeneratedEnvironment<Step>, world: World): Surveyor;
  explorer: FairPlayer;
}

export const PLAY_OPTIONS = { clues: OPTIONS.clues, autosave: OPTIONS.autosave };

/** This is ten times the size of a world of the highest level. */
const MAX_WORLD_MEGABYTES = 20;

function storedWorld<World>(name: string, data: string): World {
  const world = unpacked(data, MAX_WORLD_MEGABYTES);
  if (world) return world as World;
  throw new InputError(`The stored world of ${name} is damaged.`);
}

export function generatedGame<World extends StoredWorld, WorldOptions extends Options, Step>(
  design: GameDesign<World, WorldOptions, Step>,
  address: Address,
  data?: string,
): Game & { world(setup: Setup): World } {
  const { family, level, seed } = address;
  const { surveyor } = design;
  const name = nameOf(address);
  const rules = (setup: Setup, autosave: boolean): string =>
    `${design.instructions(optionValues(design.worldOptions, setup), variant(setup).world)}\n${restoreRules(autosave)}`;
  // A list that leaves nothing out is no part of a fingerprint, as it was none before the option existed.
  const narrowed = (setup: Setup): Fingerprint =>
    Object.fromEntries(
      Object.entries(optionValues(design.worldOptions, setup)).filter(([name, value]) => {
        const option = design.worldOptions[name];
        return !option?.someOf || value !== option.default;
      }),
    );
  // What is worked out from a world is slow for a large one, and is asked for often, so it is kept.
  const withDerived = (world: World) => ({
    world,
    story: lazy(() => sha256(JSON.stringify(world))),
    data: lazy(() => data ?? packed(world)),
    clues: lazy(() => design.clues(world)),
    solution: lazy(() => design.solution(world)),
  });
  const stored = data === undefined ? undefined : withDerived(storedWorld(name, data));
  const generated = new Map<string, ReturnType<typeof withDerived>>();
  const variant = (setup: Setup = {}): ReturnType<typeof withDerived> => {
    const options = optionValues(design.worldOptions, setup);
    const key = JSON.stringify(options);
    const found = stored ?? generated.get(key) ?? withDerived(design.generate(level, seed, options));
    generated.set(key, found);
    return found;
  };

  function open(setup: Setup = {}): GeneratedEnvironment<Step> {
    const { autosave } = optionValues(PLAY_OPTIONS, setup);
    return new GeneratedEnvironment(design.engine(variant(setup).world, { ...setup, autosave }), autosave);
  }

  return {
    name,
    title: stored?.world.title ?? design.titleOf(level, seed),
    family,
    suite: family,
    cluster: name,
    seeded: false,
    par: parOf(level),
    stepLimit: design.stepLimit(parOf(level)),
    explorer: design.explorer,
    world: (setup) => variant(setup).world,
    data: (setup) => variant(setup).data(),
    solution: (setup) => variant(setup).solution(),
    fingerprint(setup) {
      const { autosave, clues } = optionValues(PLAY_OPTIONS, setup);
      return {
        story: variant(setup).story(),
        labels: sha256(JSON.stringify(design.labels)),
        generator: variant(setup).world.generator,
        instructions: sha256(rules(setup, true)),
        autosave,
        ...narrowed(setup),
        ...(clues && { clues: sha256(variant(setup).clues()) }),
      };
    },
    briefing(setup = {}) {
      const { autosave, clues } = optionValues(PLAY_OPTIONS, setup);
      const { world } = variant(setup);
      const booklet = clues ? variant(setup).clues() : null;
      return {
        title: world.title,
        maxScore: design.maxScore(world),
        rules: rules(setup, autosave),
        clues: booklet,
        handouts: [{ name: "clues", heading: CLUES_HEADING, text: booklet }],
        ...{ reminder: null, manual: null, images: [], restartAction: "restart", moveLimit: null },
      };
    },
    open,
    ...(surveyor && {
      examiner(setup: Setup): Examiner {
        return new SpatialExaminer(surveyor(open(setup), variant(setup).world), this.briefing(setup));
      },
    }),
  };
}
