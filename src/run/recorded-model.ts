import { charCounter, type Model, type ModelSpec, type Prompt, type Reply } from "../core/model.js";
import type { RecordedCall } from "../core/record.js";
import type { Connection } from "../models/index.js";
import type { Brake } from "./brake.js";
import type { Budget } from "./budget.js";
import { promptKeys } from "./prompt-key.js";

export interface ModelSetup {
  spec: ModelSpec;
  connection: Connection;
  cacheKey: string;
  brake: Brake;
  budget: Budget | undefined;
  /** The latest calls that an earlier process recorded. */
  earlier: readonly RecordedCall[];
  /** The step whose move is being chosen. */
  step(): number;
  onCall(call: RecordedCall): void;
  onWarning(message: string): void;
}

/** An episode's model: within the budget, on record, and never asked for a reply that is already paid for. */
export function recordedModel(setup: ModelSetup): Model {
  const { spec, brake, budget, earlier, step } = setup;
  const unplayed = earlier.filter((call) => call.step === step() && call.outcome !== "fault");
  const [keyOf, charsOf] = [promptKeys(), charCounter()];
  const keys = new WeakMap<Prompt, string>();
  const session = setup.connection.session({
    cacheKey: setup.cacheKey,
    signal: brake.aborted,
    previous: earlier.findLast(({ outcome }) => outcome !== "fault"),
    beforeCall() {
      budget?.check();
      brake.callBegins();
    },
    onCall(call, prompt) {
      try {
        budget?.record(call);
        setup.onCall({ ...call, step: step(), promptKey: keys.get(prompt) ?? "" });
      } finally {
        brake.callEnds();
      }
    },
    onWarning: setup.onWarning,
  });

  return {
    async ask(prompt): Promise<Reply> {
      const key = keyOf(prompt);
      const index = unplayed.findIndex((call) => call.promptKey === key && call.step === step());
      const [paid] = index < 0 ? [] : unplayed.splice(index, 1);
      if (paid && paid.outcome !== "fault") return { kind: paid.outcome, text: paid.text };

      keys.set(prompt, key);
      try {
        return await (budget
          ? budget.spend(spec, charsOf(prompt.messages), () => session.ask(prompt))
          : session.ask(prompt));
      } catch (error) {
        brake.stop(error);
        throw error;
      }
    },
  };
}
