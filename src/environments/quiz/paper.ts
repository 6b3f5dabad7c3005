// The questions that a quiz sets on one game's episodes. A quiz stores them with the plays and prompts that they are
// about, so that it can be resumed, exported and verified without the run that it quizzes.
import { z } from "zod";
import type { Game } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { json, type Message, type Tool } from "../../core/model.js";
import { optionValueSchema } from "../../core/options.js";
import { type Examiner, type Question, questionSchema } from "../../core/quiz.js";
import { deriveSeed, seededRandom } from "../../core/random.js";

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
 * Divides a play into equal stretches, and stops at a random step in each. Each kind is asked once in a stretch: at the
 * stop, or as soon after it as it fairly can be.
 */
export function drawQuestions(game: Game, play: Play, { seed, stops, kinds }: Draw): Question[] {
  const examiner = examinerOf(game, play);
  const unknown = kinds?.find((kind) => !examiner.kinds.includes(kind));
  if (unknown)
    throw new InputError(`There is no kind "${unknown}". The kinds are ${examiner.kinds.join(", ")}.`);
  const random = seededRandom(deriveSeed("quiz", seed, game.name, play.mode, play.repeat));
  // The player had no prompt after its last action.
  const actions = play.actions.slice(0, -1);
  const endOf = (stretch: number): number => Math.floor((stretch * actions.length) / stops);
  const questions: Question[] = [];
  for (let stretch = 0; stretch < stops; stretch++) {
    const own = actions.slice(endOf(stretch), endOf(stretch + 1));
    const stop = Math.floor(random() * own.length);
    const due = new Set(examiner.kinds.filter((kind) => kinds?.includes(kind) ?? true));
    for (const [at, action] of own.entries()) {
      examiner.step(action);
      for (const kind of at >= stop ? due : []) {
        const question = examiner.ask(kind, random);
        if (question && due.delete(kind)) questions.push(question);
      }
    }
  }
  return questions;
}
