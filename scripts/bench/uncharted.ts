// What Uncharted costs: a step beside the kitchen's, generating beside playing, and growth with the level.

import { range } from "../../src/environments/generated/rows.js";
import { generate } from "../../src/environments/uncharted/generate/index.js";
import type { World } from "../../src/environments/uncharted/world.js";
import { benchKitchen } from "./kitchen.js";
import { cpuMs, heldMegabytes, type Measurement } from "./measure.js";
import { explorerAgent, openWorld, play } from "./proofs.js";

/** The explorer's own commands, replayed without it. */
async function stepMs(worlds: readonly World[]): Promise<number> {
  const plays = worlds.map((world) => ({ world, actions: play(world, explorerAgent(1)).actions }));
  const replay = (): void => {
    for (const { world, actions } of plays) {
      const environment = openWorld(world);
      for (const action of actions) environment.step(action);
    }
  };
  replay();
  return (await cpuMs(replay)) / plays.flatMap(({ actions }) => actions).length;
}

/** Each level gets about the same number of locks in all. */
async function growth(level: number): Promise<Measurement[]> {
  const seeds = range(2 ** (11 - level));
  let worlds: World[] = [];
  const generating = await cpuMs(() => {
    worlds = seeds.map((seed) => generate(level, seed));
  });
  const plays: string[][] = [];
  const playing = await cpuMs(() =>
    plays.push(...worlds.map((world) => play(world, explorerAgent(1)).actions)),
  );
  const before = await heldMegabytes();
  const finished = worlds.map((world, at) => {
    const environment = openWorld(structuredClone(world));
    for (const action of plays[at] ?? []) environment.step(action);
    return environment;
  });
  const held = (await heldMegabytes()) - before;
  return [
    { name: `Level ${level}, generating a world`, value: generating / seeds.length, unit: "ms" },
    { name: `Level ${level}, the explorer's play`, value: playing / seeds.length, unit: "ms" },
    { name: `Level ${level}, a world and its finished play`, value: held / finished.length, unit: "MB" },
  ];
}

export async function benchUncharted(): Promise<Measurement[]> {
  const value = await stepMs(range(20).map((seed) => generate(5, seed)));
  const measurements = [{ name: "Uncharted step, level 5", value, unit: "ms" }, ...(await benchKitchen())];
  for (const level of [5, 6, 7, 8, 9, 10]) measurements.push(...(await growth(level)));
  return measurements;
}
