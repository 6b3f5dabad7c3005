import { EpisodeStopped, RunStopped } from "../core/errors.js";
import {
  charsOf,
  type Json,
  type Model,
  type ModelSpec,
  type Prompt,
  type Reply,
  replyOf,
} from "../core/model.js";
import type { RecordedCall } from "../core/record.js";
import { type Connection, isClaude, type SentPrompt, type SessionOptions } from "../models/index.js";
import type { Budget } from "./budget.js";
import { PromptKeys } from "./prompt-keys.js";
import type { Stopper } from "./stopper.js";

export interface ModelSetup extends Pick<SessionOptions, "cacheKey" | "giveWay" | "onWarning"> {
  spec: ModelSpec;
  connection: Connection;
  stopper: Stopper;
  budget: Budget | undefined;
  /** The latest calls that an earlier process recorded or, with `keepReasoning`, all of them. */
  earlier: readonly RecordedCall[];
  /** The step whose move is being chosen. */
  step(): number;
  onCall(call: RecordedCall): Promise<void>;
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
  const { spec, stopper, budget, earlier, step, cacheKey, giveWay, onWarning } = setup;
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
    previous: earlier.findLast(({ outcome }) => outcome !== "fault"),
    beforeCall() {
      budget?.check();
      stopper.callBegins();
    },
    async onCall(call, prompt) {
      try {
        const recorded = { ...call, step: step(), promptKey: keyOfSent.get(prompt) ?? "" };
        budget?.record(call);
        kept.hear(recorded);
        await setup.onCall(recorded);
      } finally {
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
        return await (budget
          ? budget.spend(spec, charsOf(prompt.messages), () => session.ask(sent))
          : session.ask(sent));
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
    (call) => call.promptKey === promptKey && call.step === step && call.outcome !== "fault",
  );
  const [call] = index < 0 ? [] : calls.splice(index, 1);
  return call && call.outcome !== "fault" ? replyOf({ ...call, outcome: call.outcome }) : undefined;
}
