// The questions that a quiz sets on one game's episodes. A quiz stores them with the plays and prompts that they are
// about, so that it can be resumed, exported and verified without the run that it quizzes.
import { z } from "zod";
import type { Game } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { json, type Message, type Tool } from "../../core/model.js";
import { optionValueSchema } from "../../core/options.js";
import { type Examiner, type Question, questionSchema } from "../../core/quiz.js";
import { deriveSeed, type Random, seededRandom } from "../../core/random.js";

/** Raise it with any change to which questions are drawn. */
export const DRAW_VERSION = 1;

const drawSchema = z.strictObject({
  seed: z.int(),
  stops: z.int(),
  kinds: z.array(z.string()).readonly().optional(),
});
export type Draw = z.infer<typeof drawSchema>;

const playSchema = z.strictObject({
  mode: z.string(),
  repeat: z.int(),
  redos: z.int(),
  setup: z.record(z.string(), optionValueSchema),
  actions: z.array(z.string()),
});
export type Play = z.infer<typeof playSchema>;

const messageSchema = z.looseObject({ role: z.enum(["system", "user", "assistant"]), text: z.string() });
const toolSchema = z.strictObject({
  name: z.string(),
  description: z.string(),
  parameters: z.record(z.string(), json),
});

/** A question's prompt is the first `kept` messages of the one before, and then those that are `added`. */
const promptSchema = z.strictObject({
  kept: z.int().min(0),
  added: z.array(messageSchema as z.ZodType<Message>),
  tools: z
    .array(toolSchema as z.ZodType<Tool>)
    .readonly()
    .optional(),
  tokens: z.int(),
});
export type StoredPrompt = z.infer<typeof promptSchema>;

const sheetSchema = playSchema.extend({ questions: z.array(questionSchema), prompts: z.array(promptSchema) });
export type Sheet = z.infer<typeof sheetSchema>;

export const paperSchema = z.strictObject({
  version: z.int(),
  game: z.strictObject({
    ...{ family: z.string(), ref: z.string(), name: z.string(), title: z.string(), suite: z.string() },
    story: z.string(),
    data: z.string().optional(),
  }),
  draw: drawSchema,
  /** One for each episode. */
  sheets: z.array(sheetSchema),
});
export type Paper = z.infer<typeof paperSchema>;

export function examinerOf(game: Game, { setup }: Pick<Play, "setup">): Examiner {
  if (game.examiner) return game.examiner(setup);
  throw new InputError(
    `There are no questions for ${game.name}. A quiz is for the text adventures, Uncharted and Rosetta.`,
  );
}

/**
 * Divides a play into equal stretches, and stops at a random step in each. Each kind is asked once for a stop: there,
 * or at the next step that settles such a question.
 */
export function drawQuestions(game: Game, play: Play, { seed, stops, kinds }: Draw): Question[] {
  const examiner = examinerOf(game, play);
  const unknown = kinds?.find((kind) => !examiner.kinds.includes(kind));
  if (unknown)
    throw new InputError(`There is no kind "${unknown}". The kinds are ${examiner.kinds.join(", ")}.`);
  // Each kind has its own random numbers, so that leaving one out does not change the others.
  const randomFor = (kind: string): Random =>
    seededRandom(deriveSeed("quiz", seed, game.name, play.mode, play.repeat, kind));
  const random = randomFor("");
  const chosen = examiner.kinds
    .filter((kind) => kinds?.includes(kind) ?? true)
    .map((kind) => [kind, randomFor(kind)] as const);
  // The player had no prompt after its last action.
  const actions = play.actions.slice(0, -1);
  const endOf = (stretch: number): number => Math.floor((stretch * actions.length) / stops);
  const stopsAt = new Set(
    Array.from({ length: stops }, (_, at) => endOf(at) + Math.floor(random() * (endOf(at + 1) - endOf(at)))),
  );
  const questions: Question[] = [];
  let due = new Map<string, Random>();
  for (const [at, action] of actions.entries()) {
    examiner.step(action);
    if (stopsAt.has(at)) due = new Map(chosen);
    for (const [kind, own] of due) {
      const question = examiner.ask(kind, own);
      if (question && due.delete(kind)) questions.push(question);
    }
  }
  return questions;
}
