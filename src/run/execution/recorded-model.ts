import { EpisodeStopped, RunStopped } from "../../core/errors.js";
import { type Json, type Model, type ModelSpec, type Prompt, type Reply, replyOf } from "../../core/model.js";
import type { RecordedCall } from "../../core/record.js";
import { type Connection, isClaude, type SentPrompt, type SessionOptions } from "../../models/index.js";
import { PromptKeys } from "../prompts/keys.js";
import type { Budget } from "./budget.js";
import type { Stopper } from "./stopper.js";

interface ModelSetup extends Pick<SessionOptions, "cacheKey" | "giveWay" | "onWarning"> {
  spec: ModelSpec;
  connection: Connection;
  stopper: Stopper;
  budget: Budget | undefined;
  episodeId: number;
  /** The latest recorded calls or, with `keepReasoning`, all of them. */
  earlier: readonly RecordedCall[];
  /** The step whose move is being chosen. */
  step(): number;
  /** Stores a call, and releases `releasedUsd` of its reservation in the same transaction. */
  onCall(call: RecordedCall, releasedUsd: number): Promise<void>;
  /** Called before the other episodes are stopped. */
  onFailure(stop: RunStopped): Promise<void>;
}

/** The model's reasoning for each past move, to send back with that move. */
export class KeptReasoning {
  readonly #byStep = new Map<number, { reasoning: Json; promptKey: string }>();

  constructor(private readonly spec: ModelSpec) {}

  /** A step's last reply is the one that was played. */
  add({ step, purpose, outcome, keptReasoning, promptKey }: RecordedCall): void {
    if (purpose !== "act" || outcome !== "text") return;
    if (keptReasoning === null) this.#byStep.delete(step - 1);
    else this.#byStep.set(step - 1, { reasoning: JSON.parse(keptReasoning), promptKey });
  }

  /** Call `keys.keyOf(prompt)` first. */
  addTo(prompt: Prompt, keys: PromptKeys): SentPrompt {
    if (this.#byStep.size === 0) return { ...prompt };
    // Claude's signature covers the whole preceding prompt, and a stale one gets the request rejected.
    const signed = isClaude(this.spec);
    const messages = prompt.messages.map((message, index) => {
      const kept = message.step === undefined ? undefined : this.#byStep.get(message.step);
      const fits = kept && (!signed || keys.isKeyOfFirst(index, kept.promptKey));
      return fits ? { ...message, reasoning: kept.reasoning } : message;
    });
    return { ...prompt, messages };
  }
}

/** Wraps a model so that calls are budgeted and stored, and stored replies are reused. */
export function recordedModel(setup: ModelSetup): Model {
  const { spec, stopper, budget, earlier, step, cacheKey, giveWay, onWarning } = setup;
  const unplayed = earlier.filter((call) => call.step === step());
  const keys = new PromptKeys();
  const keyOfSent = new WeakMap<Prompt, string>();
  const kept = new KeptReasoning(spec);
  for (const call of earlier) kept.add(call);

  const session = setup.connection.session({
    cacheKey,
    giveWay,
    onWarning,
    signal: stopper.aborted,
    earlier,
    async beforeCall(highestCostUsd) {
      // Count the call as in flight from here, so that a stop does not strand its reservation.
      stopper.callBegins();
      if (!budget) return 0;
      const usd = highestCostUsd();
      try {
        await budget.reserve(setup.episodeId, usd, stopper.stopped);
        return usd;
      } catch (error) {
        stopper.callEnds();
        throw error;
      }
    },
    async onCall(call, prompt, bill) {
      try {
        const recorded = { ...call, step: step(), promptKey: keyOfSent.get(prompt) ?? "" };
        kept.add(recorded);
        await setup.onCall(recorded, budget?.released(call, bill) ?? 0);
      } finally {
        budget?.settled();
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

/** Removes and returns the first stored reply to this prompt. */
export function takeReply(calls: RecordedCall[], step: number, promptKey: string): Reply | undefined {
  const index = calls.findIndex(
    (call) => call.promptKey === promptKey && call.step === step && replyOf(call),
  );
  const [call] = index < 0 ? [] : calls.splice(index, 1);
  return call && replyOf(call);
}
