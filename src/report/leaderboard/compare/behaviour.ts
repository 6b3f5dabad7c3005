// What two runs did differently, apart from their scores, and where to look for it.

import { type Finding, findingsOf } from "../../../core/diagnostics.js";
import type { Figures } from "../../../core/environment.js";
import { metricOf } from "../../../core/metrics.js";
import type { Episode, PinnedGame, Step } from "../../../core/record.js";
import { stepsOf } from "../../../store/steps.js";
import type { Store } from "../../../store/store.js";
import { type Answer, accuracyOf, quizzesOn } from "../../quiz/answers.js";
import { endingLabelOf } from "../../replay/replay.js";
import { type Contrast, contrastOf } from "../model/contrast.js";
import type { Entry } from "../model/entries.js";

/** `metric` is a diagnostic's key, counted per 100 steps, an ending, as a percentage of the episodes, or "quiz". */
export interface Change extends Omit<Contrast, "games"> {
  label: string;
}

/** An episode that is worth opening, and the step at which to begin. */
export interface Lead extends Pick<Episode, "game" | "mode" | "repeat"> {
  run: string;
  step: number;
  why: string;
}

export interface Behaviour {
  /** Only those beyond noise, the clearest first. */
  changes: Change[];
  leads: Lead[];
}

const MAX_LEADS = 3;
const QUIZ = "quiz";
/** It follows from the others: a player that wastes its steps finds fewer rooms. */
const NOT_A_CAUSE = "rooms";

interface Diagnosed {
  episode: Episode;
  /** The last step on which the ranking metric changed. */
  lastGain: number;
  findings: Map<string, Finding[]>;
  /** Its accuracy in the latest quiz of the run's own model. */
  quiz: number | null;
}

function diagnosed(
  store: Store,
  { run, family, metrics: [ranking = ""] }: Entry,
  episode: Episode,
  answers: readonly Answer[],
): Diagnosed {
  const steps = stepsOf(store, episode.id).slice(0, episode.steps + 1);
  const valueAt = (step?: Step): number | undefined => step?.assessment.figures[ranking];
  const diagnostics = family.diagnostics.filter(({ key }) => key !== NOT_A_CAUSE);
  return {
    episode,
    quiz: accuracyOf(
      answers.filter((answer) => answer.episodeId === episode.id && answer.step <= episode.steps),
    ),
    lastGain: steps.findLastIndex((step, at) => valueAt(step) !== valueAt(steps[at - 1])),
    findings: new Map(diagnostics.map((each) => [each.key, findingsOf(each, { run, key: episode, steps })])),
  };
}

function ratesOf({ episode, findings, quiz }: Diagnosed, endings: readonly string[]): Figures {
  return Object.fromEntries([
    ...[...findings].map(([key, { length }]) => [key, (100 * length) / Math.max(1, episode.steps)]),
    ...endings.map((ending) => [ending, episode.ending === ending ? 100 : 0]),
    ...(quiz === null ? [] : [[QUIZ, quiz]]),
  ]);
}

/** `main` compares the ranking metric. */
export function behaviourOf(
  store: Store,
  sides: readonly [Entry, Entry],
  games: readonly PinnedGame[],
  main: Contrast,
): Behaviour {
  const names = new Set(games.map(({ name }) => name));
  const plays = sides.map((entry) => {
    const answers = quizzesOn(store, entry.run).findLast(({ isOwn }) => isOwn)?.answers ?? [];
    return entry.episodes
      .filter(({ game }) => names.has(game))
      .map((episode) => diagnosed(store, entry, episode, answers));
  });
  const endings = [...new Set(plays.flat().flatMap(({ episode }) => episode.ending ?? []))];
  const [a, b] = sides.map((entry, side) => ({
    ...entry,
    episodes: (plays[side] ?? []).map((play) => ({ ...play.episode, figures: ratesOf(play, endings) })),
  })) as [Entry, Entry];
  const changesIn = (labels: readonly (readonly [string, string])[]): Change[] =>
    labels
      .flatMap(([key, label]) => {
        const contrast = contrastOf(a, b, games, key);
        if (!contrast || !["a-higher", "b-higher", "constant"].includes(contrast.verdict)) return [];
        const { games: _, ...change } = contrast;
        return { ...change, label };
      })
      .sort((first, second) => Math.abs(second.difference) - Math.abs(first.difference));

  const habits = changesIn(a.family.diagnostics.map(({ key, label }) => [key, `${label}, per 100 steps`]));
  const ended = changesIn(endings.map((ending) => [ending, `${endingLabelOf(ending)}, % of episodes`]));
  const quizzed = changesIn([[QUIZ, "Quiz accuracy, %"]]);
  return { changes: [...habits, ...ended, ...quizzed], leads: leadsIn(sides, plays, habits, main) };
}

/** The worse episode of each game with the largest gaps. */
function leadsIn(
  sides: readonly [Entry, Entry],
  plays: readonly Diagnosed[][],
  habits: readonly Change[],
  main: Contrast,
): Lead[] {
  const { family } = sides[0];
  const sign = metricOf(family, main.metric).better === "lower" ? -1 : 1;
  const merit = ({ episode }: Diagnosed): number => sign * (episode.figures[main.metric] ?? 0);
  const widest = main.games
    .filter(({ difference }) => difference !== 0)
    .sort((a, b) => Math.abs(b.difference) - Math.abs(a.difference))
    .slice(0, MAX_LEADS);
  return widest.map(({ game, difference }) => {
    const side = sign * difference > 0 ? 1 : 0;
    const own = (plays[side] ?? []).filter(({ episode }) => episode.game === game);
    const [{ episode, lastGain, findings }] = own.sort((a, b) => merit(a) - merit(b)) as [Diagnosed];
    const lead = { run: sides[side].run.name, game, mode: episode.mode, repeat: episode.repeat };
    const habit = habits.find(
      (each) => each.difference < 0 === (side === 1) && findings.get(each.metric)?.length,
    );
    const first = habit && findings.get(habit.metric)?.[0];
    const label = family.diagnostics.find(({ key }) => key === habit?.metric)?.label;
    return first
      ? { ...lead, step: first.step, why: `the first step that counts as “${label}”` }
      : { ...lead, step: lastGain, why: "its last progress" };
  });
}
