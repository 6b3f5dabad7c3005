import { settleAll } from "../../../core/collections.js";
import { isAnswer, type Prompt, type Reply } from "../../../core/model.js";
import type { Asker } from "../../prompts/ask.js";
import type { View } from "../../prompts/conversation.js";
import { type Answer, type AnswerKind, LESSON, MOVE, RATING } from "../../replies/answers.js";
import type { Budget } from "./budget.js";
import { NEUTRAL } from "./tree.js";

/** Asks the model to propose, rate and reflect. Calls are charged in order, so reply order cannot affect the search. */
export class Adviser {
  unreadRatings = 0;
  #warm = false;

  constructor(
    private readonly asker: Asker,
    private readonly budget: Budget,
  ) {}

  /** One entry per sample that the budget allowed. Undefined if the reply was unusable. */
  async propose(view: View, samples: number): Promise<(Answer<string> | undefined)[]> {
    const prompts = Array.from(
      { length: samples },
      (_, sample): Prompt => ({ ...view, purpose: "expand", sample }),
    );
    // Concurrent calls cannot read each other's cache, so the first call goes alone.
    const first = await this.#askTogether(MOVE, prompts.splice(0, this.#warm ? 0 : 1));
    this.#warm = true;
    return [...first, ...(await this.#askTogether(MOVE, prompts))]
      .filter((reply) => reply !== null)
      .map((reply) => this.asker.read(MOVE, reply));
  }

  /** Ratings from 0.1 to 1. Null for a null question, or where the budget ran out. */
  async rate(questions: readonly (View | null)[]): Promise<(number | null)[]> {
    const read = (reply?: Reply | null): number | undefined =>
      reply ? this.asker.read(RATING, reply)?.value : undefined;
    const prompts = questions.map(
      (view, sample): Prompt | null => view && { ...view, purpose: "evaluate", sample },
    );
    const first = await this.#askTogether(RATING, prompts);
    const second = await this.#askTogether(
      RATING,
      prompts.map((prompt, index) => {
        const reply = first[index];
        const unreadable = reply && isAnswer(reply.kind) && read(reply) === undefined;
        return prompt && unreadable ? this.asker.corrected(RATING, prompt, reply) : null;
      }),
    );
    return first.map((reply, index) => {
      if (!reply) return null;
      const rating = read(reply) ?? read(second[index]);
      if (rating === undefined) this.unreadRatings++;
      return rating === undefined ? NEUTRAL : rating / 10;
    });
  }

  async reflect(view: View): Promise<string | undefined> {
    const [reply] = await this.#askTogether(LESSON, [{ ...view, purpose: "reflect" }]);
    return reply ? this.asker.read(LESSON, reply)?.value : undefined;
  }

  /** If one call fails, the others are still awaited: they are paid for, and must be recorded. */
  #askTogether(kind: AnswerKind<unknown>, prompts: readonly (Prompt | null)[]): Promise<(Reply | null)[]> {
    return settleAll(
      prompts.map(async (prompt) =>
        prompt && this.budget.takeCall(prompt) ? this.asker.askOnce(kind, prompt) : null,
      ),
    );
  }
}
