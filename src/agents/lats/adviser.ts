import type { Message, Prompt, Reply } from "../../core/model.js";
import { corrected, type Respondent } from "../ask.js";
import { type Answer, LESSON, MOVE, RATING, readAnswer } from "../forms.js";
import type { Budget } from "./budget.js";
import { NEUTRAL } from "./tree.js";

/**
 * The model in its three roles, within a budget. Calls go out in batches that are charged in order, so the
 * search does not depend on which reply comes back first.
 */
export class Adviser {
  /** How many ratings could not be read, even when asked for again. */
  unreadRatings = 0;

  constructor(
    private readonly respondent: Respondent,
    private readonly budget: Budget,
  ) {}

  /** An entry for each sample that the budget allowed: its move, or undefined if the reply was unusable. */
  async propose(messages: readonly Message[], samples: number): Promise<(Answer<string> | undefined)[]> {
    const prompts = Array.from(
      { length: samples },
      (_, sample): Prompt => ({ messages, purpose: "expand", sample }),
    );
    const replies = await this.#askTogether(prompts);
    return replies
      .filter((reply) => reply !== null)
      .map((reply) => readAnswer(MOVE, this.respondent.format, reply));
  }

  /** Ratings from 0.1 to 1, by position; null where there was no question, or no budget for it. */
  async rate(questions: readonly (readonly Message[] | null)[]): Promise<(number | null)[]> {
    const { format } = this.respondent;
    const read = (reply?: Reply | null): number | undefined =>
      reply ? readAnswer(RATING, format, reply)?.value : undefined;
    const prompts = questions.map(
      (messages, sample): Prompt | null => messages && { messages, purpose: "evaluate", sample },
    );
    const first = await this.#askTogether(prompts);
    const second = await this.#askTogether(
      prompts.map((prompt, index) => {
        const reply = first[index];
        const mendable = reply?.kind === "cut-off" || (reply?.kind === "text" && read(reply) === undefined);
        return prompt && mendable ? corrected(prompt, reply, RATING, format) : null;
      }),
    );
    return first.map((reply, index) => {
      if (!reply) return null;
      const rating = read(reply) ?? read(second[index]);
      if (rating === undefined) this.unreadRatings++;
      return rating === undefined ? NEUTRAL : rating / 10;
    });
  }

  async reflect(messages: readonly Message[]): Promise<string | undefined> {
    const [reply] = await this.#askTogether([{ messages, purpose: "reflect" }]);
    return reply ? readAnswer(LESSON, this.respondent.format, reply)?.value : undefined;
  }

  /** If one call fails the others are still awaited: they are paid for, and must be recorded. */
  async #askTogether(prompts: readonly (Prompt | null)[]): Promise<(Reply | null)[]> {
    const results = await Promise.allSettled(
      prompts.map(async (prompt) =>
        prompt && this.budget.takeCall(prompt) ? this.respondent.model.ask(prompt) : null,
      ),
    );
    return results.map((result) => {
      if (result.status === "rejected") throw result.reason;
      return result.value;
    });
  }
}
