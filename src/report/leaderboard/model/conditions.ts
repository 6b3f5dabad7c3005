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
  /** Describes the set, for generated games. */
  drawn: string | null;
  /** Fingerprints, without their options. */
  games: (Fingerprint & { name: string; story: string; labels: string })[];
  /** Only those that affect some game. */
  options: Record<string, OptionValue>;
  scorer: number;
  maxSteps: number;
  /** Every game has its own limit, and `maxSteps` lowers none. */
  ownLimits: boolean;
  /** The range of the games' own limits. */
  limits: { unit: "move" | "step"; least: number; most: number } | null;
  /** The games were played from memory, by `recall`. */
  blind: boolean;
  seeded: boolean;
  seed: number;
  varySeed: boolean;
}

function limitsOf(games: readonly PinnedGame[], maxSteps: number): Pick<Conditions, "ownLimits" | "limits"> {
  const own = games.map((game) => game.stepLimit ?? game.moveLimit ?? Infinity);
  const least = Math.min(...own);
  const most = Math.max(...own);
  const unit = games.some(({ stepLimit }) => stepLimit !== undefined) ? "step" : "move";
  // If every game's own step limit is `maxSteps`, that is the same as giving --max-steps.
  if (least > maxSteps || (least === maxSteps && unit === "step")) return { ownLimits: false, limits: null };
  return {
    ownLimits: most <= maxSteps,
    limits: { unit, least, most: Math.min(most, maxSteps) },
  };
}

/** `games` may be a subset of the entry's. */
export function conditionsOf(
  entry: Pick<Entry, "run" | "family" | "games" | "mode" | "maxSteps">,
): Conditions {
  const { run, family, games, mode } = entry;
  const { seed, varySeed, repeats } = run.settings;
  const isOption = ([part]: [string, unknown]): boolean =>
    Object.hasOwn(family.options, part) && !family.options[part]?.mode;
  const isUsed = ([part]: [string, unknown]): boolean =>
    part === mode || !Object.hasOwn(family.options, part);
  const maxSteps = Math.min(entry.maxSteps, maxStepsOf(run.settings, games));
  return {
    suite: (games[0] as PinnedGame).suite,
    drawn: family.setWords?.(games) ?? null,
    games: games.map(({ name, fingerprint, stepLimit }) => ({
      ...Object.fromEntries(Object.entries(fingerprint).filter(isUsed)),
      ...(stepLimit && { limit: Math.min(stepLimit, maxSteps) }),
      name,
      story: fingerprint.story,
      labels: fingerprint.labels,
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

/** Merges matching conditions, one of which may have fingerprint parts for a mode that the other did not play. */
export function joined(a: Conditions, b: Conditions): Conditions {
  return { ...a, games: a.games.map((game, index) => ({ ...b.games[index], ...game })) };
}

/** As in "25 games" or "10 of 25 games". */
export function gamesWords({ suite, drawn, games }: Conditions): string {
  if (drawn) return drawn;
  if (games.length <= 3) return games.map(({ name }) => name).join(", ");
  const all = SUITES.includes(suite) ? suiteGames(suite).length : games.length;
  return `${games.length < all ? `${games.length} of ` : ""}${plural(all, "game")}`;
}

const titleOf = (conditions: Conditions): string => `${conditions.suite}: ${gamesWords(conditions)}`;

function limitWords({ maxSteps, ownLimits, limits, blind }: Conditions): string {
  if (limits) return `each game's own ${limits.unit} limit${ownLimits ? "" : ` cut to ${maxSteps}`}`;
  return blind && maxSteps === MAX_STEPS ? "to the end of each list" : `up to ${plural(maxSteps, "step")}`;
}

/** Each rule in words, in a fixed order, and whether it applies to these games. */
function rules(conditions: Conditions, family: Family): [words: string, applies: boolean][] {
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
  rules(conditions, family).flatMap(([words, applies]) => (applies ? words : []));

/** As in "The limits are 60 to 960 steps." */
export function limitsSentence({ limits }: Conditions): string | null {
  if (!limits) return null;
  const { unit, least, most } = limits;
  const range = `${least < most ? `${least} to ` : ""}${plural(most, unit)}`;
  return `${least < most ? "The limits are" : "The limit is"} ${range}.`;
}

/** A title for each board of one suite: its games, and the rules that distinguish it. */
export function titlesOf(boards: readonly Conditions[], family: Family): string[] {
  const titles = boards.map((own) => {
    const peers = boards.filter((other) => other.blind === own.blind && titleOf(other) === titleOf(own));
    const distinct = rules(own, family).filter(
      ([words, applies], index) =>
        applies && peers.some((other) => rules(other, family)[index]?.[0] !== words),
    );
    return [titleOf(own), ...(own.blind ? [BLIND] : []), ...distinct.map(([words]) => words)].join(", ");
  });
  // Boards that still share a title differ in their games' fingerprints, so number them.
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

/** For each fingerprint part, the shared games in which it differs. */
export function changedParts(a: Conditions, b: Conditions): Map<string, string[]> {
  const others = new Map(b.games.map((game) => [game.name, game]));
  const changed = new Map<string, string[]>();
  // A difference in the boards' step limits is already listed among the rules.
  const ignored = limitWords(a) === limitWords(b) ? null : "limit";
  for (const game of a.games) {
    for (const [part, value] of Object.entries(others.get(game.name) ?? {})) {
      if (part in game && part !== ignored && game[part] !== value)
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
  // Different scorers' fingerprints are comparable only in the story.
  const parts = [...changedParts(a, b)].filter(([part]) => a.scorer === b.scorer || part === "story");
  return [
    ...(names(a) === names(b) ? [] : ["other games"]),
    ...parts.map(partDifference),
    ...ruleDifferences(a, b, family),
  ];
}
