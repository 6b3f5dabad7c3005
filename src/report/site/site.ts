// What every page is made from, whether it is written to a folder or served by `view`. Making it reads no steps.
import { lazy } from "../../core/collections.js";
import { sha256 } from "../../core/files.js";
import { type Episode, type PinnedGame, pinnedGame, type Run } from "../../core/record.js";
import { findEpisode } from "../../store/episodes.js";
import { listRuns } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { leaderboardOf, type Selection } from "../leaderboard/boards.js";
import { type Board, boardIds, type Leaderboard } from "../leaderboard/model/board.js";
import type { Entry } from "../leaderboard/model/entries.js";
import { BASELINE, PROTOCOL } from "../leaderboard/model/players.js";
import { type Row, rowsOf } from "../leaderboard/model/ranking.js";
import type { Result } from "../leaderboard/model/result.js";
import { rowLabel } from "../leaderboard/text/wording.js";
import { Seal } from "../published.js";
import { type Answer, quizzesOn } from "../quiz/answers.js";
import { type Digest, digestOf } from "./digest.js";
import { type Look, lookOf, playerLooks } from "./looks.js";
import { type Walkthrough, walkthroughs } from "./walkthrough.js";

/** A result as the charts draw it. */
export interface Series {
  label: string;
  /** Without the marks that say where it came from. */
  shortLabel: string;
  look: Look;
  /** Drawn dashed or hollow, to tell it from the same player in plain play. */
  dashed: boolean;
  row: Row;
  result: Result;
  entry: Entry;
}

/** A quiz on one of the board's results. It has a label and a look of its own if another model sat it. */
export type QuizSeries = Series & { quiz: string; answers: Answer[] };

export interface SiteBoard extends Board {
  id: string;
  series: Series[];
  quizzes: QuizSeries[];
  /** Changes whenever anything on the board does. */
  stamp(): string;
}

export interface Site {
  leaderboard: Leaderboard;
  boards: SiteBoard[];
  /** Those that have a page. */
  games: string[];
  entries: readonly Entry[];
  seal: Seal;
  /** Where `view` serves it, this names the state of the database that it shows. */
  version: string | null;
  /** The first call for an episode reads its steps. */
  digest(run: Run, episode: Episode): Digest;
  walkthrough(game: PinnedGame): Walkthrough | null;
}

export interface SiteFile {
  path: string;
  /** Plain data that changes whenever the content would. */
  source(): unknown;
  content(): Iterable<string>;
}

/** An episode, with its run. */
export interface Play {
  run: Run;
  episode: Episode;
}

/** Digests by episode id. They outlast a site, for as long as their stamps hold. */
export type Digests = Map<number, { stamp: string; digest: Digest }>;

const runHashes = new WeakMap<Run, string>();

/** Changes whenever the episode or its run does. A run can hold whole worlds, so each is hashed once. */
export function stampOf({ run, episode }: Play): string {
  if (!runHashes.has(run)) runHashes.set(run, sha256(JSON.stringify(run)));
  return runHashes.get(run) + JSON.stringify(episode);
}

/** How a series is named and drawn. */
export const styleOf = ({ label, shortLabel, look, dashed }: Series): unknown => [
  label,
  shortLabel,
  look,
  dashed,
];

export const playsOf = (entries: readonly Entry[]): Play[] =>
  entries.flatMap(({ run, episodes }) => episodes.map((episode) => ({ run, episode })));

export const isSealed = ({ run, episode }: Play): boolean => !!pinnedGame(run, episode.game).aliased;

/** Those that have a replay. */
export const openPlaysOf = (entries: readonly Entry[]): Play[] =>
  playsOf(entries).filter((play) => !isSealed(play));

/** A sealed game's diagnosis needs the game itself. Its milestones would tell of it, and are left out. */
function sealedDigest(store: Store, { run: { id }, episode }: Play): Digest {
  const run = listRuns(store).find((each) => each.id === id) as Run;
  const { game } = findEpisode(store, episode.id) ?? episode;
  return { ...digestOf(store, run, { ...episode, game }), milestones: [] };
}

export function entryFor(
  entries: readonly Entry[],
  suite: string,
  { run, mode }: Pick<Result, "run" | "mode">,
): Entry {
  return entries.find(
    (entry) => entry.run.name === run && entry.suite === suite && entry.mode === mode,
  ) as Entry;
}

function seriesOf(board: Board, entries: readonly Entry[], looks: ReadonlyMap<Row, Look>): Series[] {
  return rowsOf(board).flatMap((row) =>
    row.results.map((result) => {
      const { player } = row;
      const dashed = result.mode !== "" && board.modes.length > 1;
      const variant = [
        ...(dashed ? [`with ${result.mode}`] : []),
        ...(player.kind === PROTOCOL || player.kind === BASELINE ? [] : [player.kind]),
        ...row.variant,
      ];
      return {
        label: rowLabel({ player, variant }),
        shortLabel: rowLabel({ player: { ...player, marks: [] }, variant }),
        look: looks.get(row) as Look,
        entry: entryFor(entries, board.conditions.suite, result),
        ...{ dashed, row, result },
      };
    }),
  );
}

/** Players' looks are numbered below this. */
const FIRST_QUIZ_LOOK = 10_000;

function quizSeries(store: Store, series: Series): QuizSeries[] {
  const { run, episodes } = series.entry;
  const lastSteps = new Map(episodes.map(({ id, steps }) => [id, steps]));
  const quizzes = quizzesOn(store, run).filter(({ isFinished }) => isFinished);
  return quizzes.flatMap(({ id, name, player, isOwn, answers: all }) => {
    const answers = all.filter(({ episodeId, step }) => step <= (lastSteps.get(episodeId) ?? -1));
    const isOnlyOne = quizzes.filter((other) => other.player === player).length === 1;
    const labelled = (source: string): string =>
      `${isOwn ? "" : `${player} on `}${source}${isOnlyOne ? "" : `, quiz ${id}`}`;
    const [label, shortLabel] = [labelled(series.label), labelled(series.shortLabel)];
    const look = isOwn && isOnlyOne ? series.look : lookOf(FIRST_QUIZ_LOOK + id);
    return answers.length > 0 ? { ...series, label, shortLabel, look, quiz: name, answers } : [];
  });
}

export function siteOf(
  store: Store,
  selection: Selection = {},
  { version = null, digests = new Map() }: { version?: string | null; digests?: Digests } = {},
): Site {
  const { entries, leaderboard } = leaderboardOf(store, selection);
  const ids = boardIds(leaderboard.boards);
  const looksOf = playerLooks(entries);
  const boards = leaderboard.boards.map((board, index): SiteBoard => {
    const series = seriesOf(board, entries, looksOf(rowsOf(board)));
    const plays = playsOf(series.map(({ entry }) => entry));
    const quizzes = series.flatMap((each) => quizSeries(store, each));
    const quizzed = quizzes.map((each) => [each.quiz, styleOf(each), each.answers]);
    const stamp = lazy(() =>
      sha256(JSON.stringify([board, series.map(styleOf), plays.map(stampOf), quizzed])),
    );
    return { ...board, id: ids[index] as string, series, quizzes, stamp };
  });
  const digest = (run: Run, episode: Episode): Digest => {
    const stamp = stampOf({ run, episode });
    const known = digests.get(episode.id);
    const read = (): Digest =>
      isSealed({ run, episode }) ? sealedDigest(store, { run, episode }) : digestOf(store, run, episode);
    const current = known?.stamp === stamp ? known : { stamp, digest: read() };
    digests.set(episode.id, current);
    return current.digest;
  };
  const games = boards.flatMap(({ series }) => series[0]?.entry.games ?? []);
  const finder = lazy(() => walkthroughs(store));
  const seal = new Seal(store, selection.unseal);
  return {
    leaderboard,
    boards,
    games: [...new Set(games.flatMap(({ name, aliased }) => (aliased ? [] : name)))],
    entries,
    seal,
    version,
    digest,
    walkthrough: (game) => finder()(game),
  };
}

export const digestsOf = (site: Site, { entry: { run, episodes } }: Series): Digest[] =>
  episodes.map((episode) => site.digest(run, episode));
