// What must be equal for two results to be ranked together.
import type { Fingerprint } from "../../../core/environment.js";
import type { Declaration } from "../../../core/family.js";
import { type OptionValue, optionWords } from "../../../core/options.js";
import { MAX_STEPS, maxStepsOf, type PinnedGame } from "../../../core/record.js";
import { nameSome, plural } from "../../../core/text.js";
import { SUITES, suiteGames } from "../../../environments/catalog.js";
import type { Entry } from "./entries.js";
import { isRecall } from "./players.js";

type Family = Pick<Declaration, "options">;

const BLIND = "played blind";

export interface Conditions {
  suite: string;
  /** What its family calls the set of games, if they were drawn. */
  drawn: string | null;
  /** Each with the parts of its fingerprint that are not options. */
  games: (Fingerprint & { name: string; story: string; labels: string })[];
  /** Those that bear on some game. */
  options: Record<string, OptionValue>;
  scorer: number;
  /** The highest step limit of any game. */
  maxSteps: number;
  /** Every game has a limit of its own, which `maxSteps` does not lower. */
  ownLimits: boolean;
  /** The least and the greatest limit, if that of any game is its own. */
  limits: { unit: "move" | "step"; least: number; most: number } | null;
  /** The games were played from memory, by `recall`. */
  blind: boolean;
  /** Whether the seed changes any game. */
  seeded: boolean;
  seed: number;
  /** Whether the repeats played with different seeds. */
  varySeed: boolean;
}

function limitsOf(games: readonly PinnedGame[], maxSteps: number): Pick<Conditions, "ownLimits" | "limits"> {
  const own = games.map((game) => game.stepLimit ?? game.moveLimit ?? Infinity);
  const [least, most] = [Math.min(...own), Math.max(...own)];
  const unit = games.some(({ stepLimit }) => stepLimit !== undefined) ? "step" : "move";
  // Step limits that come to one number are just what --max-steps with that number gives.
  if (least > maxSteps || (least === maxSteps && unit === "step")) return { ownLimits: false, limits: null };
  return {
    ownLimits: most <= maxSteps,
    limits: { unit, least, most: Math.min(most, maxSteps) },
  };
}

/** `games` may be some of the entry's. */
export function conditionsOf({
  run,
  family,
  games,
  mode,
  maxSteps: cut,
}: Pick<Entry, "run" | "family" | "games" | "mode" | "maxSteps">): Conditions {
  const { seed, varySeed, repeats } = run.settings;
  const isOption = ([part]: [string, unknown]): boolean =>
    Object.hasOwn(family.options, part) && !family.options[part]?.mode;
  const isUsed = ([part]: [string, unknown]): boolean =>
    part === mode || !Object.hasOwn(family.options, part);
  const maxSteps = Math.min(cut, maxStepsOf(run.settings, games));
  return {
    suite: (games[0] as PinnedGame).suite,
    drawn: family.setWords?.(games) ?? null,
    games: games.map(({ name, fingerprint, stepLimit }) => ({
      ...Object.fromEntries(Object.entries(fingerprint).filter(isUsed)),
      ...(stepLimit && { limit: Math.min(stepLimit, maxSteps) }),
      ...{ name, story: fingerprint.story, labels: fingerprint.labels },
    })),
    options: Object.fromEntries(
      games.flatMap(({ fingerprint }) => Object.entries(fingerprint).filter(isOption)),
    ),
    scorer: (games[0] as PinnedGame).scorer,
    maxSteps,
    ...limitsOf(games, maxSteps),
    blind: isRecall(run),
    seeded: games.some(({ seeded }) => seeded),
    seed,
    varySeed: varySeed && repeats > 1,
  };
}

/** Conditions that agree, with the parts that each has: one may have played a mode that the other did not. */
export function joined(a: Conditions, b: Conditions): Conditions {
  return { ...a, games: a.games.map((game, index) => ({ ...b.games[index], ...game })) };
}

/** As in "25 games". A part of a suite says that it is one. */
export function gamesWords({ suite, drawn, games }: Conditions): string {
  if (drawn) return drawn;
  if (games.length <= 3) return games.map(({ name }) => name).join(", ");
  const all = SUITES.includes(suite) ? suiteGames(suite).length : games.length;
  return `${games.length < all ? `${games.length} of ` : ""}${plural(all, "game")}`;
}

export const titleOf = (conditions: Conditions): string => `${conditions.suite}: ${gamesWords(conditions)}`;

function limitWords({ maxSteps, ownLimits, limits, blind }: Conditions): string {
  if (limits) return `each game's own ${limits.unit} limit${ownLimits ? "" : ` cut to ${maxSteps}`}`;
  return blind && maxSteps === MAX_STEPS ? "to the end of each list" : `up to ${plural(maxSteps, "step")}`;
}

/** Each rule in words, always in the same order, and whether it bears on these games. */
function rules(conditions: Conditions, family: Family): [words: string, bears: boolean][] {
  const { blind, seeded, seed, varySeed, options, scorer } = conditions;
  return [
    [blind ? BLIND : "played with sight", blind],
    [limitWords(conditions), true],
    [seeded ? (varySeed ? `a seed for each repeat from ${seed}` : `seed ${seed}`) : "any seed", seeded],
    ...Object.entries(family.options).map(([name, option]): [string, boolean] => [
      optionWords(name, option, options[name] ?? option.default),
      name in options,
    ]),
    [`scorer ${scorer}`, true],
  ];
}

export const rulesOf = (conditions: Conditions, family: Family): string[] =>
  rules(conditions, family).flatMap(([words, bears]) => (bears ? words : []));

/** As in "The limits are 60 to 960 steps.", where games have their own. */
export function limitsSentence({ limits }: Conditions): string | null {
  if (!limits) return null;
  const { unit, least, most } = limits;
  const range = `${least < most ? `${least} to ` : ""}${plural(most, unit)}`;
  return `${least < most ? "The limits are" : "The limit is"} ${range}.`;
}

/** A title for each board of one suite: its games, and the rules that tell it from the others. */
export function titlesOf(boards: readonly Conditions[], family: Family): string[] {
  const titles = boards.map((own) => {
    const peers = boards.filter((other) => other.blind === own.blind && titleOf(other) === titleOf(own));
    const telling = rules(own, family).filter(
      ([words, bears], index) => bears && peers.some((other) => rules(other, family)[index]?.[0] !== words),
    );
    return [titleOf(own), ...(own.blind ? [BLIND] : []), ...telling.map(([words]) => words)].join(", ");
  });
  // What is left is in the games themselves, which the line under the title names.
  return titles.map((title, index) => {
    const earlier = titles.slice(0, index).filter((other) => other === title).length;
    return earlier > 0 ? `${title}, set ${earlier + 1}` : title;
  });
}

/** The rules that differ, as in "up to 50 steps against up to 500 steps". */
export function ruleDifferences(a: Conditions, b: Conditions, family: Family): string[] {
  const others = rules(b, family).map(([words]) => words);
  return rules(a, family).flatMap(([words], index) =>
    words === others[index] ? [] : `${words} against ${others[index]}`,
  );
}

/** For each part in which they differ, the games that both have. */
export function changedParts(a: Conditions, b: Conditions): Map<string, string[]> {
  const others = new Map(b.games.map((game) => [game.name, game]));
  const changed = new Map<string, string[]>();
  // If the boards' step limits differ, the list of rules says so already.
  const told = limitWords(a) === limitWords(b) ? null : "limit";
  for (const game of a.games) {
    for (const [part, value] of Object.entries(others.get(game.name) ?? {})) {
      if (part in game && part !== told && game[part] !== value)
        changed.set(part, [...(changed.get(part) ?? []), game.name]);
    }
  }
  return changed;
}

export function partDifference([part, games]: [string, string[]]): string {
  const noun = part === "story" ? "story file" : part.replace(/ .*/, "");
  return `${noun.endsWith("s") ? "other" : "another"} ${noun} for ${nameSome(games)}`;
}

/** Why `a` is not ranked with `b`, of the same suite. */
export function allDifferences(a: Conditions, b: Conditions, family: Family): string[] {
  const names = ({ games }: Conditions): string => games.map(({ name }) => name).join();
  // Another scorer hashes everything but the story in its own way.
  const parts = [...changedParts(a, b)].filter(([part]) => a.scorer === b.scorer || part === "story");
  return [
    ...(names(a) === names(b) ? [] : ["other games"]),
    ...parts.map(partDifference),
    ...ruleDifferences(a, b, family),
  ];
}
