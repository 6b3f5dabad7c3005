import { sum, withoutUndefined } from "../core/collections.js";
import type { Assessment } from "../core/environment.js";
import type { Rejection } from "../core/family.js";
import type { Episode, Step } from "../core/record.js";
import { packMilestones, unpackMilestones } from "./milestones.js";
import type { Store } from "./store.js";

type Text = string | null;
type Flag = number | null;

interface StepRow extends Pick<Assessment, "outcome" | "moves" | "verdict" | "state"> {
  step: number;
  action: Text;
  reasoning: Text;
  memo: Text;
  search: Text;
  simulatedSteps: number;
  simulatedHarm: number;
  text: string;
  score: number;
  gameOver: number;
  validActions: Text;
  invalid: Flag;
  died: Flag;
  milestones: Text;
  notes: Text;
  placeId: number | null;
  place: Text;
  figures: string;
  details: Text;
}

/** SQL for the text that a column points to. */
export const textOf = (column: string): string => `(SELECT text FROM texts WHERE id = ${column})`;

const SELECT = `
  SELECT step, action, ${textOf("reasoning_id")} AS reasoning, ${textOf("memo_id")} AS memo,
    ${textOf("search_id")} AS search, simulated_steps AS simulatedSteps, simulated_harm AS simulatedHarm,
    ${textOf("text_id")} AS text, score, game_over AS gameOver, ${textOf("valid_actions_id")} AS validActions,
    invalid, outcome, moves, verdict, died, milestones, ${textOf("notes_id")} AS notes, place_id AS placeId, place,
    state, figures, details
  FROM steps WHERE episode_id = ? AND step >= ? ORDER BY step`;

const INSERT = `
  INSERT INTO steps (episode_id, step, action, reasoning_id, memo_id, search_id, simulated_steps, simulated_harm,
    text_id, score, game_over, valid_actions_id, invalid, outcome, moves, verdict, died, milestones, notes_id,
    place_id, place, state, figures, details)
  VALUES (@episodeId, @step, @action, @reasoning, @memo, @search, @simulatedSteps, @simulatedHarm,
    @text, @score, @gameOver, @validActions, @invalid, @outcome, @moves, @verdict, @died, @milestones, @notes,
    @placeId, @place, @state, @figures, @details)`;

const flag = (value: boolean | undefined): Flag => (value === undefined ? null : Number(value));

export function addStep(
  store: Store,
  episodeId: number,
  { step, move, simulated, observation, assessment }: Step,
): void {
  store.write(() =>
    store.sql(INSERT).run({
      ...assessment,
      episodeId,
      step,
      action: move?.action ?? null,
      reasoning: store.textId(move?.reasoning),
      memo: store.jsonId(move?.memo),
      search: store.jsonId(move?.search),
      simulatedSteps: simulated.steps,
      simulatedHarm: simulated.harm,
      text: store.textId(observation.text),
      score: observation.score,
      gameOver: Number(observation.gameOver),
      validActions: store.jsonId(observation.validActions),
      invalid: flag(observation.invalid),
      died: flag(assessment.died),
      milestones: assessment.milestones ? JSON.stringify(packMilestones(assessment.milestones)) : null,
      notes: assessment.notes.length > 0 ? store.jsonId(assessment.notes) : null,
      placeId: assessment.place?.id ?? null,
      place: assessment.place?.name ?? null,
      figures: JSON.stringify(assessment.figures),
      details: JSON.stringify(assessment.details) ?? null,
    }),
  );
}

export function stepsOf(store: Store, episodeId: number, fromStep = 0): Step[] {
  const json = <T>(text: Text): T | undefined => (text === null ? undefined : store.parse(text));
  // Most steps have the same list as the one before.
  const lists = new Map<string, number[]>();
  const milestones = (text: string): number[] | undefined =>
    (lists.has(text) ? lists : lists.set(text, unpackMilestones(store.parse(text)))).get(text);
  const truth = (value: Flag): boolean | undefined => (value === null ? undefined : value === 1);
  return store
    .sql<StepRow>(SELECT)
    .all(episodeId, fromStep)
    .map(
      ({ step, action, text, score, outcome, moves, verdict, state, placeId, ...row }): Step => ({
        step,
        move:
          action === null
            ? null
            : withoutUndefined({
                action,
                reasoning: row.reasoning ?? undefined,
                memo: json(row.memo),
                search: json(row.search),
              }),
        simulated: { steps: row.simulatedSteps, harm: row.simulatedHarm },
        observation: withoutUndefined({
          text,
          score,
          gameOver: row.gameOver === 1,
          validActions: json(row.validActions),
          invalid: truth(row.invalid),
        }),
        assessment: withoutUndefined({
          outcome,
          moves,
          verdict,
          figures: store.parse(row.figures),
          notes: json(row.notes) ?? [],
          state,
          died: truth(row.died),
          milestones: row.milestones === null ? undefined : milestones(row.milestones),
          place: placeId === null ? undefined : { id: placeId, name: row.place ?? "" },
          details: json(row.details),
        }),
      }),
    );
}

const REJECTIONS = `
  SELECT step, action, outcome, ${textOf("text_id")} AS text
  FROM steps WHERE episode_id = ? AND outcome IN ('unparsed', 'absent', 'refused') ORDER BY step`;

export const rejectionsOf = (store: Store, episodeId: number): Rejection[] =>
  store.sql<Rejection>(REJECTIONS).all(episodeId);

const TRANSCRIPT_CHARS = `
  SELECT total(length(action)) + total(length(${textOf("reasoning_id")})) + total(length(${textOf("text_id")}))
  FROM steps WHERE episode_id = ? AND step <= ?`;

/** The mean length of a step's game text, command and comment. */
export function charsPerStep(store: Store, episodes: readonly Episode[]): number {
  const chars = episodes.map(
    ({ id, steps }) => store.sql<number>(TRANSCRIPT_CHARS).pluck().get(id, steps) ?? 0,
  );
  return sum(chars) / Math.max(1, sum(episodes.map(({ steps }) => steps + 1)));
}
