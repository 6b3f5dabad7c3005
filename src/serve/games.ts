// Clients choose games by name only, so they cannot make the server read a path or run a module.
import { randomInt } from "node:crypto";
import { isAbsolute } from "node:path";
import type { z } from "zod";
import { InputError } from "../core/errors.js";
import type { Series } from "../core/family.js";
import { slugSchema } from "../core/record.js";
import { clip, nameSome } from "../core/text.js";
import {
  aliasesOf,
  FAMILIES,
  gameRefs,
  listGames,
  loadGame,
  SUITES,
  suiteGames,
} from "../environments/catalog.js";
import { requestOf, runOptions } from "../run/setup/options.js";

export const gameChoice = runOptions.pick({
  games: true,
  suite: true,
  choices: true,
  maxSteps: true,
  repeats: true,
  seed: true,
  varySeed: true,
  options: true,
  env: true,
});
export type GameChoice = z.output<typeof gameChoice>;

/** Seeds below this are reserved for training: no suite uses them. */
export const TRAINING_SEEDS = 2 ** 32;

const SERIES: readonly Series[] = FAMILIES.flatMap(({ series = [] }) => series);
const seriesNamed = (name = "", among = SERIES): Series | undefined =>
  among.find((series) => series.name === name.toLowerCase());

interface Listing {
  name: string;
  title: string;
}

export class ServedGames {
  /** Refs by name, or by alias if sealed. Undefined serves every built-in game. */
  readonly #chosen: ReadonlyMap<string, string> | undefined;
  readonly #series: readonly Series[] = SERIES;
  readonly #aliases: ReadonlyMap<string, string> = new Map();

  constructor(choice: GameChoice) {
    const asked = requestOf(choice).games;
    if (!choice.games && !choice.suite) return;
    const refs = asked.filter((name) => !seriesNamed(name)).flatMap(gameRefs);
    // Avoid generating a large set of games just to learn their names.
    this.#aliases = aliasesOf(refs);
    this.#chosen = new Map(
      refs.map((ref) => [isAbsolute(ref) ? loadGame(ref).name : (this.aliasOf(ref) ?? ref), ref]),
    );
    this.#series = [...new Set(asked.flatMap((name) => seriesNamed(name) ?? []))];
  }

  aliasOf(name: string): string | undefined {
    return this.#aliases.get(name);
  }

  /** One for each chosen game or series. */
  refs(): string[] | undefined {
    return this.#chosen && [...this.#chosen.values(), ...this.#series.map(({ draw }) => draw(0))];
  }

  list(): Listing[] {
    const games = this.#chosen
      ? [...this.#chosen.values()].map((ref) => loadGame(ref))
      : SUITES.flatMap((suite) => listGames(suite)).filter((game) => game.installed);
    return [...games, ...this.#series].map(({ name, title }) => ({
      name: this.aliasOf(name) ?? name,
      title,
    }));
  }

  splits(): Record<string, readonly string[]> {
    if (this.#chosen) return { served: this.#names() };
    return { ...Object.fromEntries(SUITES.map((suite) => [suite, suiteGames(suite)])), train: this.#names() };
  }

  /** A server of one game needs no name. A series gives its game for `seed`, or else a random one. */
  refOf(given: string | undefined, seed?: number): string {
    const [only, second] = this.#chosen && given === undefined ? this.#names() : [];
    const name = given?.toLowerCase() ?? (second ? undefined : only);
    const ref =
      seriesNamed(name, this.#series)?.draw(seed ?? randomInt(TRAINING_SEEDS)) ?? (name && this.#find(name));
    if (ref) return ref;
    const problem = given === undefined ? "Name a game" : `There is no game "${clip(given, 80)}" here`;
    const help = this.#chosen ? `There are ${nameSome(this.#names())}` : "`textquests games` lists them";
    throw new InputError(`${problem}. ${help}.`);
  }

  #names(): string[] {
    return [...(this.#chosen?.keys() ?? []), ...this.#series.map(({ name }) => name)];
  }

  #find(name: string): string | undefined {
    if (!this.#chosen) return builtInRef(name);
    const seed = Number(name.match(/-(\d{1,10})$/)?.[1]);
    const isOfSeries = seed < TRAINING_SEEDS && this.#series.some(({ draw }) => draw(seed) === name);
    return isOfSeries ? name : this.#chosen.get(name);
  }
}

/** Skips absolute refs, because a plain name may also match a local folder. */
function builtInRef(name: string): string | undefined {
  const { data: slug } = slugSchema.safeParse(name);
  return slug && FAMILIES.map((family) => family.refOf(slug)).find((ref) => ref && !isAbsolute(ref));
}
