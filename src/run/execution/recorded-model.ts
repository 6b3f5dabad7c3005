import { EpisodeStopped, RunStopped } from "../../core/errors.js";
import { type Json, type Model, type ModelSpec, type Prompt, type Reply, replyOf } from "../../core/model.js";
import type { RecordedCall } from "../../core/record.js";
import { type Connection, isClaude, type SentPrompt, type SessionOptions } from "../../models/index.js";
import { PromptKeys } from "../prompts/keys.js";
import type { Budget } from "./budget.js";
import type { Stopper } from "./stopper.js";

/** One episode's use of a budget. */
export interface Account {
  budget: Budget;
  episodeId: number;
}

export interface ModelSetup extends Pick<SessionOptions, "cacheKey" | "giveWay" | "onWarning"> {
  spec: ModelSpec;
  connection: Connection;
  stopper: Stopper;
  /** Null if spending has no limit. */
  account: Account | null;
  /** The latest calls that an earlier process recorded or, with `keepReasoning`, all of them. */
  earlier: readonly RecordedCall[];
  /** The step whose move is being chosen. */
  step(): number;
  /** Commits a call, and releases so much of its reservation with it. */
  onCall(call: RecordedCall, releasedUsd: number): Promise<void>;
  /** Hears what stops the run, before the other episodes do. */
  onFailure(stop: RunStopped): Promise<void>;
}

/** The model's own reasoning behind each past move, to send back with that move. */
export class KeptReasoning {
  readonly #byStep = new Map<number, { reasoning: Json; promptKey: string }>();

  constructor(private readonly spec: ModelSpec) {}

  /** A step's last reply is the one that was played. */
  hear({ step, purpose, outcome, keptReasoning, promptKey }: RecordedCall): void {
    if (purpose !== "act" || outcome !== "text") return;
    if (keptReasoning === null) this.#byStep.delete(step - 1);
    else this.#byStep.set(step - 1, { reasoning: JSON.parse(keptReasoning), promptKey });
  }

  /** `keys` has just been asked for the key of `prompt`. */
  addTo(prompt: Prompt, keys: PromptKeys): SentPrompt {
    if (this.#byStep.size === 0) return { ...prompt };
    // Claude's signature covers all that came before, and one that no longer fits gets the request rejected.
    const signed = isClaude(this.spec);
    const messages = prompt.messages.map((message, index) => {
      const kept = message.step === undefined ? undefined : this.#byStep.get(message.step);
      const fits = kept && (!signed || keys.isKeyOfFirst(index, kept.promptKey));
      return fits ? { ...message, reasoning: kept.reasoning } : message;
    });
    return { ...prompt, messages };
  }
}

/** An episode's model: within the budget, on record, and never asked for a reply that is already paid for. */
export function recordedModel(setup: ModelSetup): Model {
  const { spec, stopper, account, earlier, step, cacheKey, giveWay, onWarning } = setup;
  const unplayed = earlier.filter((call) => call.step === step());
  const keys = new PromptKeys();
  const keyOfSent = new WeakMap<Prompt, string>();
  const kept = new KeptReasoning(spec);
  for (const call of earlier) kept.hear(call);

  const session = setup.connection.session({
    cacheKey,
    giveWay,
    onWarning,
    signal: stopper.aborted,
    earlier,
    async beforeCall(highestCostUsd) {
      // From here the call counts as in flight, so that a stop does not strand its reservation.
      stopper.callBegins();
      if (!account) return 0;
      const usd = highestCostUsd();
      try {
        await account.budget.reserve(account.episodeId, usd, stopper.stopped);
        return usd;
      } catch (error) {
        stopper.callEnds();
        throw error;
      }
    },
    async onCall(call, prompt, bill) {
      try {
        const recorded = { ...call, step: step(), promptKey: keyOfSent.get(prompt) ?? "" };
        kept.hear(recorded);
        await setup.onCall(recorded, account?.budget.released(call, bill) ?? 0);
      } finally {
        account?.budget.settled();
        stopper.callEnds();
      }
    },
  });

  return {
    async ask(prompt): Promise<Reply> {
      const key = keys.keyOf(prompt);
      const paid = takeReply(unplayed, step(), key);
      if (paid) return paid;

      const sent = kept.addTo(prompt, keys);
      keyOfSent.set(sent, key);
      try {
        return await session.ask(sent);
      } catch (error) {
        if (error instanceof RunStopped) await setup.onFailure(error);
        if (!(error instanceof EpisodeStopped)) stopper.stop(error);
        throw error;
      }
    },
  };
}

/** Removes from `calls` the first reply to this prompt, and returns it. */
export function takeReply(calls: RecordedCall[], step: number, promptKey: string): Reply | undefined {
  const index = calls.findIndex(
    (call) => call.promptKey === promptKey && call.step === step && replyOf(call),
  );
  const [call] = index < 0 ? [] : calls.splice(index, 1);
  return call && replyOf(call);
}
