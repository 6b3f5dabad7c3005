import { z } from "zod";
import type { Decision, PastMove } from "../../core/agent.js";
import type { Definition } from "../definition.js";
import { readOptions } from "../options.js";
import { Asker } from "../prompts/ask.js";
import { Conversation } from "../prompts/conversation.js";
import { basePrompts } from "../prompts/wording.js";
import { PLAN, PLAN_WITH_STATES, type PlanKind, type PlannedStep } from "../replies/answers.js";

const WHOLE_PLAN =
  "You get one reply and no feedback. Write every command needed from here to the end, in order. " +
  "They are played as written, and the first invalid one ends your attempt.";
const PREDICT =
  ' After each command write "=>" and, on the same line, the state that you expect it to leave.';

// The plan is stored once, on the step that made it. Later steps point to that one.
const pointerMemo = z.object({ planner: z.string(), plannedAt: z.int() });
const planMemo = z.object({ plan: z.array(z.object({ action: z.string(), prediction: z.string() })) });

interface Plan {
  plannedAt: number;
  steps: readonly PlannedStep[];
}

function storedPlan(planner: string, history: readonly PastMove[]): Plan | undefined {
  const pointer = pointerMemo.safeParse(history.at(-1)?.memo).data;
  if (pointer?.planner !== planner) return undefined;
  const steps = planMemo.safeParse(history[pointer.plannedAt]?.memo).data?.plan;
  return steps && { plannedAt: pointer.plannedAt, steps };
}

function follow(planner: string, { plannedAt, steps }: Plan, step: number): Decision {
  const next = steps[step - plannedAt];
  if (!next) return { ending: "gave-up", detail: "The plan has ended." };
  const plan = step === plannedAt && { plan: steps.map((planned) => ({ ...planned })) };
  return { action: next.action, reasoning: next.prediction, memo: { planner, plannedAt, ...plan } };
}

function openLoop(kind: PlanKind, task: string, tokensAStep: number): Definition {
  return (spec) => {
    const prompts = basePrompts(spec, { kind, task });
    return {
      options: readOptions({}, spec),
      prompts,
      expectedCalls: ({ system, turn, steps }) => [
        { input: system + turn, cached: 0, cacheable: system, output: steps * tokensAStep },
      ],
      create(context) {
        const asker = new Asker(context, spec, prompts);
        const conversation = new Conversation(context, spec, prompts, ({ action }) => ({
          fields: { plan: [action] },
          commented: false,
        }));
        let plan: Plan | undefined;
        return {
          async act(situation) {
            const { history, observation } = situation;
            plan ??= storedPlan(spec.name, history);
            if (plan && plan.plannedAt < history.length && observation.invalid) {
              return {
                ending: "gave-up",
                detail: `The plan's step "${history.at(-1)?.action}" was invalid.`,
              };
            }
            if (!plan) {
              const { messages } = conversation.view(situation);
              const answer = await asker.ask(kind, { messages, cacheable: 1, purpose: "plan" });
              if ("ending" in answer) return answer;
              plan = { plannedAt: history.length, steps: answer.value };
            }
            return follow(spec.name, plan, history.length);
          },
        };
      },
    };
  };
}

/** Plans the whole episode in one call. */
export const plan = openLoop(PLAN, WHOLE_PLAN, 10);
/** Also predicts the state after each step. */
export const planWithStates = openLoop(PLAN_WITH_STATES, WHOLE_PLAN + PREDICT, 35);
