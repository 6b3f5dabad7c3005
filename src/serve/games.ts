// The games that a server offers. A client chooses by name, so it cannot make us read a path or run a module.
import { isAbsolute } from "node:path";
import type { z } from "zod";
import { InputError } from "../core/errors.js";
import { slugSchema } from "../core/record.js";
import { clip, nameSome } from "../core/text.js";
import { FAMILIES, gameRefs, listGames, loadGame, SUITES, suiteGames } from "../environments/catalog.js";
import { requestOf, runOptions } from "../run/options.js";

/** Those of `run`'s options that choose the games, and how they are played. */
export const gameChoice = runOptions.pick({
  games: true,
  suite: true,
  maxSteps: true,
  repeats: true,
  seed: true,
  varySeed: true,
  options: true,
});
export type GameChoice = z.output<typeof gameChoice>;

interface Offer {
  ref: string;
  name: string;
  title: string;
}

export class ServedGames {
  /** Without a choice, every built-in game is served, generated ones too. */
  readonly chosen: readonly Offer[] | undefined;

  constructor(choice: GameChoice) {
    const refs = (choice.games ?? choice.suite) ? requestOf(choice).games.flatMap(gameRefs) : undefined;
    this.chosen = refs && [...new Set(refs)].map((ref) => ({ ref, ...namesOf(ref) }));
  }

  list(): Omit<Offer, "ref">[] {
    const games = this.chosen ?? SUITES.flatMap((suite) => listGames(suite)).filter((game) => game.installed);
    return games.map(({ name, title }) => ({ name, title }));
  }

  splits(): Record<string, readonly string[]> {
    if (this.chosen) return { served: this.chosen.map(({ name }) => name) };
    return Object.fromEntries(SUITES.map((suite) => [suite, suiteGames(suite)]));
  }

  /** A server of one game needs no name. */
  refOf(given: string | undefined): string {
    const { chosen } = this;
    const name = given?.toLowerCase() ?? (chosen?.length === 1 ? chosen[0]?.name : undefined);
    const ref = chosen ? chosen.find((offer) => offer.name === name)?.ref : builtInRef(name);
    if (ref) return ref;
    const problem = given === undefined ? "Name a game" : `There is no game "${clip(given, 80)}" here`;
    const help = chosen
      ? `There are ${nameSome(chosen.map((offer) => offer.name))}`
      : "`textquests games` lists them";
    throw new InputError(`${problem}. ${help}.`);
  }
}

function namesOf(ref: string): Omit<Offer, "ref"> {
  const { name, title } = loadGame(ref);
  return { name, title };
}

/** A plain name may also be that of a folder here, which a family would give as a path. */
function builtInRef(name: string | undefined): string | undefined {
  const { data: slug } = slugSchema.safeParse(name);
  return slug && FAMILIES.map((family) => family.refOf(slug)).find((ref) => ref && !isAbsolute(ref));
}
