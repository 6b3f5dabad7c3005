// Reads a quiz's marked answers, and counts them.
import { groupBy, sum } from "../../core/collections.js";
import type { Remark } from "../../core/family.js";
import { answerText, type Marked, markedSchema } from "../../core/quiz.js";
import { type Episode, episodeLabel, pinnedGame, playerLabel, type Run } from "../../core/record.js";
import { episodesOf } from "../../store/episodes.js";
import { quizRunsOn } from "../../store/runs.js";
import { stepsOf } from "../../store/steps.js";
import type { Store } from "../../store/store.js";

type Given = Marked & { given: string };

/** `episodeId` is that of the episode that the question was about. */
export type Answer = Given & { episodeId: number };

function answersIn(store: Store, episode: Episode): Given[] {
  return stepsOf(store, episode.id).flatMap(({ move, assessment }) => {
    const marked = markedSchema.safeParse(assessment.details?.mark).data;
    return marked && move ? { ...marked, given: move.action } : [];
  });
}

export const isSettled = ({ age }: Marked): boolean => age !== null;

export const shareRight = (answers: readonly Marked[]): number =>
  (100 * answers.filter(({ correct }) => correct).length) / answers.length;

/** In %, of the questions that the history settles. */
export const accuracyOf = (answers: readonly Marked[]): number | null =>
  answers.some(isSettled) ? shareRight(answers.filter(isSettled)) : null;

export interface KindTally {
  suite: string;
  kind: string;
  /** Its answers were never shown, so it is left out of the overall accuracy. */
  apart: boolean;
  questions: number;
  accuracy: number;
  /** For answers that are lists: the things left out and added, over all the questions. */
  forgotten?: number;
  invented?: number;
}

export function tallies(suite: string, answers: readonly Marked[]): KindTally[] {
  const byKind = groupBy(answers, ({ kind }) => kind).map((own): KindTally => {
    const count = (field: "forgotten" | "invented"): number =>
      sum(own.map((each) => each[field]?.length ?? 0));
    const [first] = own;
    return {
      ...{
        suite,
        kind: first.kind,
        apart: !isSettled(first),
        questions: own.length,
        accuracy: shareRight(own),
      },
      ...(first.forgotten && { forgotten: count("forgotten"), invented: count("invented") }),
    };
  });
  return byKind.sort((a, b) => Number(a.apart) - Number(b.apart) || a.kind.localeCompare(b.kind, "en"));
}

export function quizResults(
  store: Store,
  run: Run,
  episodes: readonly Episode[],
): { accuracy: number | null; kinds: KindTally[] } {
  const suiteOf = ({ game }: Episode): string => pinnedGame(run, game).suite;
  const suites = groupBy(episodes, suiteOf).map((own) => ({
    suite: suiteOf(own[0]),
    answers: own.flatMap((episode) => answersIn(store, episode)),
  }));
  return {
    accuracy: episodes.every(({ ending }) => ending)
      ? accuracyOf(suites.flatMap(({ answers }) => answers))
      : null,
    kinds: suites.flatMap(({ suite, answers }) => tallies(suite, answers)),
  };
}

export interface Quiz extends Pick<Run, "id" | "name"> {
  player: string;
  /** The model that played also sat it. */
  isOwn: boolean;
  isFinished: boolean;
  answers: Answer[];
}

/** Answers about an attempt that has since been redone are left out. `only` is one episode's id. */
export function quizzesOn(store: Store, run: Run, only?: number): Quiz[] {
  return quizRunsOn(store, run).map((quiz) => {
    const played = episodesOf(store, run.id).filter(({ id }) => id === (only ?? id));
    const episodes = episodesOf(store, quiz.id);
    const answers = played.flatMap((source) =>
      episodes
        .filter((episode) => episodeLabel(episode) === episodeLabel(source))
        .flatMap((episode) => answersIn(store, episode))
        .flatMap((answer) => (answer.redos === source.redos ? { ...answer, episodeId: source.id } : [])),
    );
    const modelOf = ({ settings }: Run): string => playerLabel({ settings });
    const isOwn = modelOf(quiz) === modelOf(run);
    const isFinished = episodes.every(({ ending }) => ending);
    return { id: quiz.id, name: quiz.name, player: playerLabel(quiz), isOwn, isFinished, answers };
  });
}

/** `ownOnly` leaves out the answers of models that did not play the episode. */
export function wrongBeliefs(store: Store, run: Run, episode: Episode, { ownOnly = false } = {}): Remark[] {
  const quizzes = quizzesOn(store, run, episode.id).filter(({ isOwn }) => isOwn || !ownOnly);
  return quizzes.flatMap(({ player, answers }) =>
    answers
      .filter((answer) => isSettled(answer) && !answer.correct)
      .map((answer) => {
        const { step, question, given, forgotten = [], invented = [] } = answer;
        const sentences = [
          question.replace(/ Answer with .*/, ""),
          `${player} said “${given}”.`,
          `The answer is “${answerText(answer)}”.`,
          forgotten.length > 0 && `Forgotten: ${forgotten.join(", ")}.`,
          invented.length > 0 && `Invented: ${invented.join(", ")}.`,
        ];
        return {
          step,
          kind: "belief",
          label: "Wrong belief",
          description: sentences.filter(Boolean).join(" "),
        };
      }),
  );
}
