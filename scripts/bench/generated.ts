// What a generated family costs: a step, generating beside playing, and growth with the level.
import type { Game } from "../../src/core/environment.js";
import type { Family } from "../../src/core/family.js";
import { range } from "../../src/environments/generated/rows.js";
import { built, cpuMs, heldMegabytes, type Measurement, median } from "./measure.js";
import { playOut } from "./playing.js";

const { FAMILIES } =
  await built<typeof import("../../src/environments/catalog.js")>("environments/catalog.js");
const GENERATED = FAMILIES.filter(({ drawing }) => drawing);

function generated(family: Family, level: number, count: number): Game[] {
  const games = range(count).map((seed) => family.load(`${family.name}-${level}-${seed}`));
  for (const game of games) game.open();
  return games;
}

function explored(game: Game): string[] {
  const explorer = game.explorer?.create(1, { without: "none" });
  const history = explorer ? playOut(game.open(), explorer, game.stepLimit ?? 0).history : [];
  return history.map(({ action }) => action);
}

function replayed(game: Game, actions: readonly string[] = []): unknown {
  const environment = game.open();
  for (const action of actions) environment.step(action);
  return environment;
}

/** The explorer's own commands, replayed without it. */
async function stepMs(games: readonly Game[]): Promise<number> {
  const plays = games.map(explored);
  const times: number[] = [];
  while (times.length < 7) times.push(await cpuMs(() => games.map((game, at) => replayed(game, plays[at]))));
  return median(times) / plays.flat().length;
}

/** Each level gets about the same number of steps in all. */
async function growth(family: Family, level: number): Promise<Measurement[]> {
  const count = 2 ** (11 - level);
  let [games, plays]: [Game[], string[][]] = [[], []];
  const generating = await cpuMs(() => {
    games = generated(family, level, count);
  });
  const playing = await cpuMs(() => {
    plays = games.map(explored);
  });
  const before = await heldMegabytes();
  const finished = generated(family, level, count).map((game, at) => replayed(game, plays[at]));
  const held = (await heldMegabytes()) - before;
  const replaying = await cpuMs(() => games.map((game, at) => replayed(game, plays[at])));
  const name = `${family.name}, level ${level}`;
  return [
    { name: `${name}, generating a world`, value: generating / count, unit: "ms" },
    { name: `${name}, the explorer's play`, value: playing / count, unit: "ms" },
    { name: `${name}, that play's steps alone`, value: replaying / count, unit: "ms" },
    { name: `${name}, a world and its finished play`, value: held / finished.length, unit: "MB" },
  ];
}

export async function* benchGenerated(): AsyncGenerator<Measurement> {
  for (const family of GENERATED)
    yield {
      name: `${family.name}, a step at level 5`,
      value: await stepMs(generated(family, 5, 20)),
      unit: "ms",
    };
  for (const family of GENERATED) for (const level of [5, 7, 10]) yield* await growth(family, level);
}
