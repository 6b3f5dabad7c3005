import type { Game } from "../../src/core/environment.js";
import { loadGame } from "../../src/environments/catalog.js";
import { KITCHEN_SUITES, kitchenGameNames } from "../../src/environments/kitchen/index.js";
import { cpuMs, type Measurement } from "./measure.js";

const OPTIONS = { seed: 1, autosave: false };
const WARM_UP_PLAYS = 20;
const TIMED_PLAYS = 100;

/** CPU time of a whole step (valid actions, observation, goal test, fingerprint) along a winning plan. */
export async function benchKitchen(): Promise<Measurement[]> {
  // The largest layout is the one with the longest observation.
  const [largest] = KITCHEN_SUITES.flatMap(kitchenGameNames)
    .map((name) => loadGame(name) as Game)
    .map((game) => ({ game, size: game.open(OPTIONS).opening.observation.text.length }))
    .sort((a, b) => b.size - a.size);
  const game = largest?.game as Game;
  const plan = game.solution();
  const play = (times: number): void => {
    for (let i = 0; i < times; i++) {
      const environment = game.open(OPTIONS);
      for (const command of plan) environment.step(command);
    }
  };

  play(WARM_UP_PLAYS);
  const value = (await cpuMs(() => play(TIMED_PLAYS))) / (TIMED_PLAYS * plan.length);
  return [{ name: `Kitchen step, largest layout (${game.name})`, value, unit: "ms" }];
}
