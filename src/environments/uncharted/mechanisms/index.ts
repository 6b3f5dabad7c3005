// The registry of mechanisms. The explorer's side of each is registered in solvers.ts.
import { InputError } from "../../../core/errors.js";
import type { Skill } from "../facts.js";
import type { Mechanism } from "../mechanism.js";
import type { Lock } from "../world.js";
import { barter } from "./barter/world.js";
import { beacon } from "./beacon/world.js";
import { bearings } from "./bearings/world.js";
import { cipher } from "./cipher/world.js";
import { courier } from "./courier/world.js";
import { ferry } from "./ferry/world.js";
import { flocks } from "./flocks/world.js";
import { guesses } from "./guesses/world.js";
import { judge } from "./judge/world.js";
import { jugs } from "./jugs/world.js";
import { lamps } from "./lamps/world.js";
import { liars } from "./liars/world.js";
import { maze } from "./maze/world.js";
import { mixture } from "./mixture/world.js";
import { order } from "./order/world.js";
import { pipes } from "./pipes/world.js";
import { procession } from "./procession/world.js";
import { rings } from "./rings/world.js";
import { sentries } from "./sentries/world.js";
import { swaps } from "./swaps/world.js";
import { wheels } from "./wheels/world.js";

/** Raise this with any change to what a name generates, which includes any change to the table below. */
export const GENERATOR_VERSION = 2;

export const MECHANISMS: Record<Skill, Record<string, Mechanism>> = {
  map: { maze, bearings, courier },
  recall: { procession, flocks, swaps },
  experiment: { cipher, mixture, judge },
  "remote-cause": { wheels, lamps, pipes },
  timing: { sentries, rings, beacon },
  planning: { jugs, ferry, barter },
  deduction: { order, guesses, liars },
};

export function mechanismOf({ skill, mechanism }: Pick<Lock, "skill" | "mechanism">): Mechanism {
  const found = MECHANISMS[skill][mechanism];
  if (found) return found;
  throw new InputError(
    `The world has a puzzle, "${mechanism}", that this version does not know. Upgrade to play it.`,
  );
}
