// The default mode of `serve`: any number of episodes, with rewards and snapshots. Nothing is stored.
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { validate } from "../../core/files.js";
import { MAX_STEPS } from "../../core/record.js";
import { FAMILIES, familyOfGame } from "../../environments/catalog.js";
import { potentialOf, rewardOptions } from "../../run/execution/reward.js";
import { DEFAULTS, readGameOptions } from "../../run/setup/settings.js";
import { type GameChoice, ServedGames, TRAINING_SEEDS } from "../games.js";
import type { Service } from "../protocol.js";
import { ChatEpisode, chatAgent, chatOptions } from "./chat.js";
import { Pool, TrainingEpisode } from "./pool.js";
import type { Start } from "./worker.js";

/** Any other field is an option of the game's family. */
const resetSchema = rewardOptions
  .extend({
    game: z.string().max(200).optional(),
    seed: z.int().min(0).lt(TRAINING_SEEDS).optional(),
    maxSteps: z.int().min(1).max(MAX_STEPS).optional(),
    episode_id: z.string().max(255).optional(),
    chat: chatOptions.optional(),
  })
  .loose();

export interface Training extends GameChoice, z.infer<typeof rewardOptions> {
  workers: number;
  /** In seconds. */
  turnTimeout: number;
}

export function trainingService(defaults: Training): Service {
  const served = new ServedGames(defaults);
  // Validate the flags now, not at each reset.
  const families = [...new Set(served.refs()?.map((ref) => familyOfGame(ref)) ?? FAMILIES)];
  if (readGameOptions(families, defaults.options ?? {}).modes.length > 1)
    throw new InputError('A mode of "both" needs --record. Give "yes" or "no".');
  const metrics = Object.assign({}, ...families.map((family) => family.metrics));
  potentialOf({ name: "This server", maxScore: 0, maxSteps: 0, metrics }, defaults);
  const pool = new Pool(defaults.workers, 1000 * defaults.turnTimeout);

  return {
    async reset(data) {
      const {
        game,
        episode_id: name,
        seed,
        chat,
        maxSteps = defaults.maxSteps,
        reward = defaults.reward,
        harmPenalty = defaults.harmPenalty,
        explorationBonus = defaults.explorationBonus,
        stepPenalty = defaults.stepPenalty,
        ...given
      } = validate(resetSchema, data, "reset");
      const ref = served.refOf(game, seed);
      const { modes, options } = readGameOptions(families, { ...defaults.options, ...given });
      const [mode, second] = modes;
      if (second) throw new InputError(`An episode is played with ${second} or without, not both.`);
      // Trainers use 32-bit seeds, and games take 31 bits.
      const own = (seed ?? defaults.seed ?? DEFAULTS.seed) % 2 ** 31;
      const setup = { ...options, ...(mode && { [mode]: true }), seed: own };
      const rewards = { reward, harmPenalty, explorationBonus, stepPenalty };
      const start: Start = { ref, alias: served.aliasOf(ref), setup, maxSteps, ...rewards };
      const agent = chat && chatAgent(chat);
      const opened = await new TrainingEpisode(pool, start, name).open();
      return agent ? ChatEpisode.open(opened, agent) : opened;
    },
    splits: () => served.splits(),
    close: () => pool.close(),
  };
}
