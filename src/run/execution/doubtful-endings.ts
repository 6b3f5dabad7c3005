// Some endings are caused by the setup or the provider, not by the model's play. Those leave an episode unfinished.
import { isAnswer } from "../../core/model.js";
import {
  type Finish,
  firstOwnStep,
  NO_USABLE_REPLY,
  type RecordedCall,
  type Run,
} from "../../core/record.js";
import { answeredBetween } from "../../store/calls.js";
import { episodesOf } from "../../store/episodes.js";
import type { Store } from "../../store/store.js";

/** An episode whose agent could not make a move. */
export interface Failure {
  finish: Finish;
  /** The last step played. */
  step: number;
  /** The calls made for the next step. */
  calls: readonly RecordedCall[];
}

/** A failure that lasts this long is not treated as an outage. */
const LASTING_MS = 3_600_000;
const ASKED_AGAIN = "A resume asks again.";

/** Whether `doubtAbout` wrote this detail, so that the last step's replies must not be reused. */
export const wasDoubted = (detail: string | null): boolean => !!detail?.includes(ASKED_AGAIN);

const unanswered = ({ calls }: Failure): RecordedCall[] =>
  calls.filter(({ outcome, text }) => !isAnswer(outcome) || (outcome === "text" && text === ""));

/** A filter error, or empty replies. */
function isRefusedOrEmpty({ finish, calls }: Failure): boolean {
  const last = calls.at(-1);
  return (
    finish.ending === "refusal" ||
    (finish.ending === "no-usable-reply" && last?.outcome === "text" && !last.text)
  );
}

function spanOf(...failures: Failure[]): [from: number, to: number] {
  const times = failures.flatMap(unanswered).map(({ startedAt }) => startedAt);
  return [Math.min(...times), Math.max(...times)];
}

export class EndingJudge {
  constructor(
    private readonly store: Store,
    private readonly run: Run,
  ) {}

  /** Whether the decision depends on how the run's other episodes fare. */
  mustWait(failure: Failure): boolean {
    return this.#isAtSetUp(failure) || this.#mayBeOutage(failure);
  }

  /** Why the episode stays unfinished, or null if its ending stands. `others` are the deferred failures. */
  doubtAbout(failure: Failure, others: readonly Failure[]): string | null {
    const cause = this.#causeOf(failure, others);
    return cause && `${cause} ${ASKED_AGAIN} The failure was: ${failure.finish.detail}`;
  }

  #causeOf(failure: Failure, others: readonly Failure[]): string | null {
    const { finish, step, calls } = failure;
    if (finish.ending === "context-limit" && step === firstOwnStep(this.run)) {
      const what = calls.some(({ outcome }) => isAnswer(outcome))
        ? "The model's replies filled its context before it had made a first move."
        : "The first prompt does not fit in the model's context.";
      return `${what} Give the server a larger window or lower --max-output-tokens, or begin a run with a shorter prompt (--template).`;
    }
    if (this.#isAtSetUp(failure))
      return finish.ending === "refusal"
        ? "The model refused the first call of every episode, which tells of the prompt and not of its play. Try other wording with --template or --format, or other safety settings."
        : `${NO_USABLE_REPLY} at its first step, which tells of the set-up and not of the model's play. Try another --format or a higher --max-output-tokens, with \`textquests check\`.`;
    const failedAlongside = (other: Failure): boolean =>
      other !== failure &&
      isRefusedOrEmpty(other) &&
      !answeredBetween(this.store, this.run.id, ...spanOf(failure, other));
    return this.#mayBeOutage(failure) && others.some(failedAlongside)
      ? "Several episodes were refused or got empty replies at once, while no call was answered. That is the provider's trouble and not the model's play, unless it is still so in an hour."
      : null;
  }

  /** No episode of the run has made a move. */
  #isAtSetUp({ finish: { ending }, step }: Failure): boolean {
    const first = firstOwnStep(this.run);
    if (step > first || (ending !== "refusal" && ending !== "no-usable-reply")) return false;
    return episodesOf(this.store, this.run.id).every(({ steps }) => steps <= first);
  }

  #mayBeOutage(failure: Failure): boolean {
    if (!isRefusedOrEmpty(failure)) return false;
    const [from, to] = spanOf(failure);
    return to - from < LASTING_MS && !answeredBetween(this.store, this.run.id, from, to);
  }
}
