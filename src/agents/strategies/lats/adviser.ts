import { isAnswer, type Prompt, type Reply } from "../../../core/model.js";
import type { Asker } from "../../prompts/ask.js";
import type { View } from "../../prompts/conversation.js";
import { type Answer, type AnswerKind, LESSON, MOVE, RATING } from "../../replies/answers.js";
import type { Budget } from "./budget.js";
import { NEUTRAL } from "./tree.js";

/**
 * The model in its three roles, within a budget. Calls go out in batches that are charged in order, so the
 * search does not depend on which reply comes back first.
 */
export class Adviser {
  /** How many ratings could not be read, even when asked for again. */
  unreadRatings = 0;
  #warm = false;

  constructor(
    private readonly asker: Asker,
    private readonly budget: Budget,
  ) {}

  /** An entry for each sample that the budget allowed: its move, or undefined if the reply was unusable. */
  async propose(view: View, samples: number): Promise<(Answer<string> | undefined)[]> {
    const prompts = Array.from(
      { length: samples },
      (_, sample): Prompt => ({ ...view, purpose: "expand", sample }),
    );
    // Calls in flight together cannot read each other's cache, so a decision's first call goes alone.
    const first = await this.#askTogether(MOVE, prompts.splice(0, this.#warm ? 0 : 1));
    this.#warm = true;
    return [...first, ...(await this.#askTogether(MOVE, prompts))]
      .filter((reply) => reply !== null)
      .map((reply) => this.asker.read(MOVE, reply));
  }

  /** Ratings from 0.1 to 1, by position; null where there was no question, or no budget for it. */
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
        const mendable = reply && isAnswer(reply.kind) && read(reply) === undefined;
        return prompt && mendable ? this.asker.corrected(RATING, prompt, reply) : null;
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

  /** If one call fails the others are still awaited: they are paid for, and must be recorded. */
  async #askTogether(
    kind: AnswerKind<unknown>,
    prompts: readonly (Prompt | null)[],
  ): Promise<(Reply | null)[]> {
    const results = await Promise.allSettled(
      prompts.map(async (prompt) =>
        prompt && this.budget.takeCall(prompt) ? this.asker.askOnce(kind, prompt) : null,
      ),
    );
    return results.map((result) => {
      if (result.status === "rejected") throw result.reason;
      return result.value;
    });
  }
}
