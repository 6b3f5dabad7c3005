// What must be equal for two results to be ranked together.
import type { Pins } from "../../core/environment.js";
import { nameSome, plural } from "../../core/text.js";
import { SUITES, suiteGames } from "../../environments/catalog.js";
import type { Entry } from "./entries.js";

export interface Conditions {
  suite: string;
  games: (Pins & { name: string })[];
  scorer: number;
  maxSteps: number;
  seed: number;
  /** Whether the repeats played with different seeds. */
  varySeed: boolean;
  autosave: boolean;
  scans: boolean;
}

export function conditionsOf({ run, suite, games, maxSteps }: Entry): Conditions {
  const { seed, varySeed, repeats, autosave, scans } = run.settings;
  return {
    suite,
    games: games.map(({ name, pins: { story, labels } }) => ({ name, story, labels })),
    scorer: run.scorer,
    maxSteps,
    seed,
    varySeed: varySeed && repeats > 1,
    autosave,
    scans,
  };
}

/** As in "textquests: 25 games". A part of a suite says that it is one. */
export function titleOf({ suite, games }: Conditions): string {
  const all = SUITES.includes(suite) ? suiteGames(suite).length : games.length;
  if (games.length <= 3) return `${suite}: ${games.map(({ name }) => name).join(", ")}`;
  return `${suite}: ${games.length < all ? `${games.length} of ` : ""}${plural(all, "game")}`;
}

/** Each rule of play in words, always in the same order. */
export function rulesOf({ maxSteps, seed, varySeed, autosave, scans, scorer }: Conditions): string[] {
  return [
    `up to ${plural(maxSteps, "step")}`,
    varySeed ? `seeds from ${seed}` : `seed ${seed}`,
    autosave ? "autosave" : "no autosave",
    scans ? "with scans" : "no scans",
    `scorer ${scorer}`,
  ];
}

/** The rules that differ, as in "up to 50 steps against up to 500 steps". */
export function ruleDifferences(a: Conditions, b: Conditions): string[] {
  const others = rulesOf(b);
  return rulesOf(a).flatMap((rule, index) =>
    rule === others[index] ? [] : `${rule} against ${others[index]}`,
  );
}

/** The games that both have, but with another story or other labels. */
export function changedGames(a: Conditions, b: Conditions, pin: keyof Pins): string[] {
  return a.games
    .filter((game) => b.games.some((other) => other.name === game.name && other[pin] !== game[pin]))
    .map(({ name }) => name);
}

/** Why `a` is not ranked with `b`. */
export function allDifferences(a: Conditions, b: Conditions): string[] {
  const names = ({ games }: Conditions): string => games.map(({ name }) => name).join();
  const [stories, labels] = [changedGames(a, b, "story"), changedGames(a, b, "labels")];
  return [
    ...(names(a) === names(b) ? [] : ["other games"]),
    ...(stories.length > 0 ? [`another story file for ${nameSome(stories)}`] : []),
    ...(labels.length > 0 ? [`other labels for ${nameSome(labels)}`] : []),
    ...ruleDifferences(a, b),
  ];
}
