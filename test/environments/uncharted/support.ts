import { openWorld } from "../../../scripts/bench/uncharted-proofs.js";
import { generate } from "../../../src/environments/uncharted/generate/index.js";
import { mechanismOf } from "../../../src/environments/uncharted/mechanisms/index.js";
import { solutionOf } from "../../../src/environments/uncharted/solution.js";

const worlds = new Map();
export const worldAt = (level, seed) =>
  worlds.get(`${level} ${seed}`) ??
  worlds.set(`${level} ${seed}`, generate(level, seed)).get(`${level} ${seed}`);

export function playing(world, autosave = true) {
  const environment = openWorld(world, autosave);
  const state = () => environment.history().at(-1).state;
  const type = (action) => {
    const { observation, assessment } = environment.step(action);
    return { ...observation, ...assessment };
  };
  /** What a command would bring, with the game left as it is. */
  const tried = (action) => {
    const before = environment.snapshot();
    const turn = type(action);
    environment.restore(before);
    return turn;
  };
  return { environment, state, type, tried, step: () => environment.history().length - 1 };
}

/** The first world of a level that has such a lock, played by its solution until that lock's answer is due. */
export function atLock(isWanted, level = 3, changes = {}) {
  for (let seed = 0; seed < 1000; seed++) {
    const world = { ...worldAt(level, seed), ...changes };
    const [region] = world.regions;
    const index = region.locks.findIndex((lock) => isWanted(lock, region));
    if (index < 0) continue;
    const [lock, game] = [region.locks[index], playing(world)];
    for (const command of solutionOf(world)) {
      const { open, beat } = game.state();
      const { fixtures, solution } = mechanismOf(lock);
      const answer = (fixtures?.controls?.solution ?? solution)(lock, beat);
      if (open.length === index && command === answer[0])
        return { ...game, world, region, lock, index, answer };
      game.type(command);
    }
  }
  throw new Error("No world has such a lock.");
}

export const mechanism = (name) => (lock) => lock.mechanism === name && !lock.puzzle.plate;
