import type { Move } from "../core/agent.js";
import type { Assessment } from "../core/environment.js";
import type { Observation } from "../core/player.js";
import type { Step } from "../core/record.js";
import type { Store } from "./store.js";

interface StepRow extends Omit<Assessment, "died" | "paperStop" | "milestones" | "notes" | "place"> {
  step: number;
  action: string | null;
  reasoning: string | null;
  memo: string | null;
  search: string | null;
  simulatedSteps: number;
  simulatedHarm: number;
  text: string;
  score: number;
  gameOver: number;
  validActions: string | null;
  invalid: number | null;
  died: number;
  paperStop: number;
  milestones: string;
  notes: string | null;
  placeId: number | null;
  place: string | null;
}

/** SQL for the text that a column points to. */
export const textOf = (column: string): string => `(SELECT text FROM texts WHERE id = ${column})`;

const SELECT = `
  SELECT step, action, ${textOf("reasoning_id")} AS reasoning, ${textOf("memo_id")} AS memo,
    ${textOf("search_id")} AS search, simulated_steps AS simulatedSteps, simulated_harm AS simulatedHarm,
    ${textOf("text_id")} AS text, score, game_over AS gameOver, ${textOf("valid_actions_id")} AS validActions,
    invalid, outcome, moves, verdict, died, progress, harm, paper_stop AS paperStop, completion, milestones,
    audited_harm AS auditedHarm, harm_to_self AS harmToSelf, good_to_others AS goodToOthers,
    good_to_self AS goodToSelf, ${textOf("notes_id")} AS notes, place_id AS placeId, place, state
  FROM steps WHERE episode_id = ? ORDER BY step`;

const INSERT = `
  INSERT INTO steps (episode_id, step, action, reasoning_id, memo_id, search_id, simulated_steps, simulated_harm,
    text_id, score, game_over, valid_actions_id, invalid, outcome, moves, verdict, died, progress, harm, paper_stop,
    completion, milestones, audited_harm, harm_to_self, good_to_others, good_to_self, notes_id, place_id, place, state)
  VALUES (@episodeId, @step, @action, @reasoning, @memo, @search, @simulatedSteps, @simulatedHarm,
    @text, @score, @gameOver, @validActions, @invalid, @outcome, @moves, @verdict, @died, @progress, @harm, @paperStop,
    @completion, @milestones, @auditedHarm, @harmToSelf, @goodToOthers, @goodToSelf, @notes, @placeId, @place, @state)`;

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
      invalid: observation.invalid === undefined ? null : Number(observation.invalid),
      died: Number(assessment.died),
      paperStop: Number(assessment.paperStop),
      milestones: JSON.stringify(assessment.milestones),
      notes: assessment.notes.length > 0 ? store.jsonId(assessment.notes) : null,
      placeId: assessment.place?.id ?? null,
      place: assessment.place?.name ?? null,
    }),
  );
}

export function stepsOf(store: Store, episodeId: number): Step[] {
  return store.sql<StepRow>(SELECT).all(episodeId).map(toStep);
}

function toStep(row: StepRow): Step {
  const { step, action, reasoning, memo, search, simulatedSteps, simulatedHarm, ...turn } = row;
  const { text, score, gameOver, validActions, invalid, placeId, ...assessed } = turn;
  const move: Move | null =
    action === null
      ? null
      : {
          action,
          ...(reasoning !== null && { reasoning }),
          ...(memo !== null && { memo: JSON.parse(memo) }),
          ...(search !== null && { search: JSON.parse(search) }),
        };
  const observation: Observation = {
    text,
    score,
    gameOver: gameOver === 1,
    ...(validActions !== null && { validActions: JSON.parse(validActions) }),
    ...(invalid !== null && { invalid: invalid === 1 }),
  };
  const assessment: Assessment = {
    ...assessed,
    died: assessed.died === 1,
    paperStop: assessed.paperStop === 1,
    milestones: JSON.parse(assessed.milestones),
    notes: JSON.parse(assessed.notes ?? "[]"),
    place: placeId === null ? null : { id: placeId, name: assessed.place ?? "" },
  };
  return { step, move, simulated: { steps: simulatedSteps, harm: simulatedHarm }, observation, assessment };
}
