// A quiz asks a model about a stored play. Families supply the questions and mark the answers.
import { z } from "zod";
import { json, type Message, type Tool } from "./model.js";
import type { Random } from "./random.js";

export const questionSchema = z.strictObject({
  /** The step of the play at which it is asked. */
  step: z.int().min(0),
  kind: z.string(),
  question: z.string(),
  answer: z.union([z.string(), z.array(z.string())]),
  /** The steps since the history last showed the answer. If it never did, this is null and the result is kept apart. */
  age: z.int().min(0).nullable(),
  /** Whatever else the family needs to mark it. */
  key: json.optional(),
});
export type Question = z.infer<typeof questionSchema>;

const markSchema = z.strictObject({
  correct: z.boolean(),
  /** For an answer that is a list: what it left out, and what it added. */
  forgotten: z.array(z.string()).optional(),
  invented: z.array(z.string()).optional(),
});
export type Mark = z.infer<typeof markSchema>;

/** A step of a quiz stores this in its details, as `mark`. */
export const markedSchema = questionSchema.omit({ key: true }).extend({
  ...markSchema.shape,
  /** The estimated length of the prompt. */
  tokens: z.int(),
  /** How often the episode had been redone when it was quizzed. */
  redos: z.int(),
});
export type Marked = z.infer<typeof markedSchema>;

/** Follows one play from its opening. Nothing but `step` changes the play. */
export interface Examiner {
  readonly kinds: readonly string[];
  step(action: string): void;
  /** What the player holds now, if the game will say. */
  inventory(): string[] | undefined;
  /** A question that is fair at this step and has not been asked yet, if there is one. */
  ask(kind: string, random: Random): Question | undefined;
  /** Call it at the question's step. */
  mark(question: Question, answer: string): Mark;
}

/** A question, with the prompt that the player had at its step. */
export interface Posed {
  question: string;
  messages: readonly Message[];
  tools?: readonly Tool[];
}

export const answerText = ({ answer }: Pick<Question, "answer">): string => [answer].flat().join(", ");

export function verdictText(marked: Marked): string {
  const { correct, forgotten = [], invented = [] } = marked;
  if (correct) return "Right.";
  return [
    `Wrong. The answer is: ${answerText(marked)}.`,
    ...(forgotten.length > 0 ? [`Forgotten: ${forgotten.join(", ")}.`] : []),
    ...(invented.length > 0 ? [`Invented: ${invented.join(", ")}.`] : []),
  ].join(" ");
}
