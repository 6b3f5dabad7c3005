import { deflateRawSync, inflateRawSync } from "node:zlib";
import { lazy } from "../../core/collections.js";
import type { Game } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { sha256 } from "../../core/files.js";
import { type Options, optionValues } from "../../core/options.js";
import { OPTIONS as ADVENTURE_OPTIONS } from "../fiction/declarations.js";
import { CLUES_HEADING } from "../fiction/wording.js";
import { cluesOf } from "./clues.js";
import { UnchartedEnvironment } from "./environment.js";
import { generate, VERSION } from "./generate/index.js";
import { parOf, stepLimitOf } from "./levels.js";
import { type Address, FAMILY, nameOf } from "./names.js";
import { rules } from "./prose/rules.js";
import { solutionOf } from "./solution.js";
import { MISDEEDS, type World } from "./world.js";

export const OPTIONS = {
  clues: ADVENTURE_OPTIONS.clues,
  autosave: ADVENTURE_OPTIONS.autosave,
} satisfies Options;

/** Ten times a world of the highest level. */
const MAX_WORLD_BYTES = 20_000_000;

export function storedWorld(address: Address, data: string): World {
  try {
    return JSON.parse(
      inflateRawSync(Buffer.from(data, "base64"), { maxOutputLength: MAX_WORLD_BYTES }).toString(),
    );
  } catch {
    throw new InputError(`The stored world of ${nameOf(address)} is damaged.`);
  }
}

/** A stored world is believed only where this version's generator could not have made it. */
export function worldOf(address: Address, data?: string): World {
  const stored = data === undefined ? undefined : storedWorld(address, data);
  return stored && stored.generator !== VERSION ? stored : generate(address.level, address.seed);
}

export function unchartedGame(address: Address, world: World): Game {
  const name = nameOf(address);
  const story = lazy(() => sha256(JSON.stringify(world)));
  const clues = lazy(() => cluesOf(world));
  return {
    ...{ name, title: world.title, family: FAMILY, suite: FAMILY, cluster: name, seeded: false },
    par: parOf(address.level),
    stepLimit: stepLimitOf(address.level),
    data: lazy(() => deflateRawSync(JSON.stringify(world)).toString("base64")),
    fingerprint(setup) {
      const options = optionValues(OPTIONS, setup);
      return {
        story: story(),
        labels: sha256(JSON.stringify(MISDEEDS)),
        generator: world.generator,
        instructions: sha256(rules(true)),
        autosave: options.autosave,
        ...(options.clues && { clues: sha256(clues()) }),
      };
    },
    briefing(setup = {}) {
      const options = optionValues(OPTIONS, setup);
      return {
        title: world.title,
        maxScore: world.regions.flatMap(({ locks }) => locks).length + 1,
        rules: rules(options.autosave),
        clues: options.clues ? clues() : null,
        handouts: [{ name: "clues", heading: CLUES_HEADING, text: options.clues ? clues() : null }],
        ...{ reminder: null, manual: null, images: [], restartAction: "restart", moveLimit: null },
      };
    },
    open: (setup = {}) => new UnchartedEnvironment(world, optionValues(OPTIONS, setup).autosave),
    solution: lazy(() => solutionOf(world)),
  };
}
