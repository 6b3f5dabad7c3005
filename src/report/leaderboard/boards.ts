// Sorts runs into boards of comparable results, and ranks each.
import { type Group, groupBy } from "../../core/collections.js";
import { InputError } from "../../core/errors.js";
import { type Episode, NO_USABLE_REPLY } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { SUITES } from "../../environments/catalog.js";
import { findRun, listRuns } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { Seal } from "../published.js";
import { blindFor } from "./model/blind.js";
import type { Board, Leaderboard, Standings } from "./model/board.js";
import { allDifferences, type Conditions, conditionsOf, joined, titlesOf } from "./model/conditions.js";
import { type Entry, entriesOf, familyData, stopsBefore } from "./model/entries.js";
import { metricGroups, ungrouped } from "./model/groups.js";
import { BASELINE, isRecall, PROTOCOL, playerOf } from "./model/players.js";
import { byTag, descending, type Ranking, rankingOf, rowsOf } from "./model/ranking.js";
import { type Result, resultOf } from "./model/result.js";
import { type Quotation, quotedOn } from "./quoted.js";
import { answerOf } from "./text/answer.js";
import { methodsOf } from "./text/methods.js";
import { preamble } from "./text/wording.js";

export interface Selection {
  /** Names or ids. All runs if there are none. */
  runs?: readonly string[];
  /** Scores the runs as if this had been their step limit. */
  atStep?: number;
  quoted?: readonly Quotation[];
  /** Shows sealed games' real names. */
  unseal?: boolean;
  /** A tag's key. */
  orderBy?: string;
}

export function leaderboardOf(
  store: Store,
  { runs = [], atStep, quoted = [], unseal, orderBy }: Selection = {},
): { entries: Entry[]; leaderboard: Leaderboard } {
  const entries = store.read(() => {
    const named = runs.map((name) => findRun(store, name));
    const quiz = named.find(({ origin }) => origin.kind === "quiz");
    if (quiz)
      throw new InputError(
        `"${quiz.name}" is a quiz. Name the run that it is about, or use \`textquests show\`.`,
      );
    const ids = new Set(named.map(({ id }) => id));
    const seal = new Seal(store, unseal);
    return listRuns(store).flatMap((run) =>
      (ids.size === 0 && run.origin.kind !== "quiz") || ids.has(run.id)
        ? entriesOf(store, run, atStep ?? null, seal)
        : [],
    );
  });
  const leaderboard = buildLeaderboard(entries, atStep ?? null, quoted);
  if (orderBy === undefined) return { entries, leaderboard };
  if (!entries.some(({ run }) => Object.hasOwn(run.tags ?? {}, orderBy)))
    throw new InputError(
      `No run has the tag "${orderBy}". Set it with \`textquests tag RUN ${orderBy}=VALUE\`.`,
    );
  for (const { rows } of leaderboard.boards.flatMap(({ rankings }) => rankings)) {
    rows.sort(byTag(orderBy));
    for (const { player, variant } of rows) {
      const tag = `${orderBy}=${player.tags?.[orderBy]}`;
      if (Object.hasOwn(player.tags ?? {}, orderBy) && !variant.includes(tag)) variant.push(tag);
    }
  }
  return { entries, leaderboard };
}

function buildLeaderboard(
  entries: readonly Entry[],
  atStep: number | null,
  quotations: readonly Quotation[],
): Leaderboard {
  const complete = entries.filter((entry) => !whyUnranked(entry, atStep));
  const recalls = complete.filter(({ run }) => isRecall(run));
  const ordered = groupBy(complete, ({ suite }) => suite)
    .flatMap(comparable)
    .map((group) => ({ ...group, standings: standingsOf(group, recalls) }))
    .sort((a, b) => byImportance(a.standings, b.standings));
  const boards = groupBy(ordered, ({ conditions }) => conditions.suite).flatMap((own) => {
    const { family, conditions: first } = own[0].standings;
    const titles = titlesOf(
      own.map(({ conditions }) => conditions),
      family,
    );
    return own.map(({ conditions, entries: played, standings: alone }, index): Board => {
      const standings = { ...alone, differences: allDifferences(conditions, first, family) };
      return {
        title: titles[index] as string,
        answer: answerOf(standings),
        about: preamble(standings),
        ...standings,
        quoted: index === 0 ? quotedOn(standings, quotations) : [],
        methods: methodsOf(standings, played),
      };
    });
  });
  const unranked = entries.flatMap((entry) => {
    const { run, suite, mode } = entry;
    const reason = whyUnranked(entry, atStep);
    return reason ? { run: run.name, player: playerOf(run), suite, mode, reason } : [];
  });
  return { atStep, boards, unranked };
}

function whyUnranked(
  { run, games, finished, planned, episodes }: Entry,
  atStep: number | null,
): string | null {
  if (run.origin.kind === "fork") return `a fork of ${run.origin.run} at step ${run.origin.at}`;
  if (stopsBefore(run, games, atStep))
    return `its limit of ${plural(run.settings.maxSteps, "step")} is below ${atStep}`;
  // Only older runs can have ended this way. Such episodes now stay unfinished.
  const unplayed = episodes.filter(({ steps }) => steps === 0);
  if (unplayed.some(({ ending }) => ending === "context-limit"))
    return "a first prompt did not fit in the context";
  if (unplayed.length === planned && unplayed.every(({ ending }) => ending === "refusal"))
    return "every first call was refused";
  const unusable = ({ ending, detail }: Episode): boolean =>
    ending === "no-usable-reply" ||
    ending === "refusal" ||
    (!ending && !!detail?.startsWith(NO_USABLE_REPLY));
  if (unplayed.length === planned && unplayed.every(unusable)) return "no episode had a usable reply";
  return finished < planned ? `${finished} of ${planned} finished` : null;
}

interface Comparable {
  conditions: Conditions;
  entries: Group<Entry>;
}

/** Each entry joins the first group whose conditions match. */
function comparable(entries: readonly Entry[]): Comparable[] {
  const groups: Comparable[] = [];
  for (const entry of entries) {
    const conditions = conditionsOf(entry);
    const group = groups.find(
      (each) => allDifferences(conditions, each.conditions, entry.family).length === 0,
    );
    if (group) {
      group.conditions = joined(group.conditions, conditions);
      group.entries.push(entry);
    } else groups.push({ conditions, entries: [entry] });
  }
  return groups;
}

function byImportance(a: Standings, b: Standings): number {
  const weights = (board: Standings): number[] => {
    const { suite, games, scorer, maxSteps, blind } = board.conditions;
    const place = SUITES.includes(suite) ? SUITES.indexOf(suite) : SUITES.length;
    const protocol = board.rankings.find(({ kind }) => kind === PROTOCOL)?.rows.length ?? 0;
    return [-place, -blind, games.length, scorer, protocol, rowsOf(board).length, maxSteps];
  };
  return descending(weights(a), weights(b));
}

function standingsOf({ conditions, entries }: Comparable, recalls: readonly Entry[]): Standings {
  const [first] = entries;
  const unavailable = first.metrics.filter((name) => entries.some((each) => each.unavailable.includes(name)));
  const available = first.metrics.filter((name) => !unavailable.includes(name));
  const metrics = ungrouped(first.family, available);
  const groups = metricGroups(
    first.family,
    available,
    entries.flatMap(({ episodes }) => episodes),
  );
  const shown = [...metrics, ...groups.flatMap((group) => group.metrics)];
  const resultFrom = (entry: Entry): Result => {
    const blind = metrics[0] && blindFor(entry, recalls, metrics[0]);
    return { ...resultOf(entry, shown), ...(blind && { blind }) };
  };
  const modes = [...new Set(entries.map(({ mode }) => mode))].sort();
  const place = ({ kind }: Ranking): number => Number(kind === BASELINE) - Number(kind === PROTOCOL);
  return {
    family: familyData(first),
    conditions,
    differences: [],
    modes,
    metrics,
    groups,
    unavailable,
    failureKinds: (unavailable.length === 0 && first.family.failures?.kinds) || [],
    clusters: new Set(first.games.map(({ cluster }) => cluster)).size,
    rankings: groupBy(entries, ({ run }) => playerOf(run).kind)
      .map((own) => rankingOf(own, resultFrom, metrics[0], modes))
      .sort((a, b) => place(a) - place(b) || (a.kind < b.kind ? -1 : 1)),
  };
}
