import { z } from "zod";
import type { PastMove } from "../../core/agent.js";
import { CHARS_PER_TOKEN } from "../../core/model.js";
import type { Definition } from "../definition.js";
import { oneCallAStep } from "../expected-calls.js";
import { bound, choice, flag, readOptions } from "../options.js";
import { Asker } from "../prompts/ask.js";
import { Conversation, type Recall } from "../prompts/conversation.js";
import { basePrompts } from "../prompts/wording.js";
import { EXPLAINED_PLAN } from "../replies/answers.js";
import type { Written } from "../replies/reply-format.js";

/** A number of steps, "all", or a number of tokens such as "8000tokens". */
const window = z
  .string()
  .regex(
    /^(?:all|\d{1,15}|\d{1,9}k? ?t(?:okens?)?)$/,
    'a whole number of steps, "all", or tokens as in 8000tokens',
  )
  .transform((text) => {
    if (!text.includes("t")) return text === "all" ? text : Number(text);
    return `${Number.parseInt(text, 10) * (/\dk/.test(text) ? 1000 : 1)}tokens`;
  });

const OPTIONS = {
  window: window.default(20),
  keep: choice("all", "reasoning", "action").default("all"),
  mpc: flag.default(false),
  reminder: flag.default(false),
  "waiting-first": flag.default(false),
};

const REPLAN =
  "On every turn, write out all the commands that remain, in order, from here to the end. " +
  "Only the first is played; then you see its result and plan again.";
const WAITING_FIRST =
  "\n\nSome tasks finish by themselves a few turns after you start them. " +
  "Start those as early as you can, and do other work while they run.";
const REMINDER = "{{#reminder}}\n\nRemember: {{reminder}}{{/reminder}}";
const FORGOTTEN_TURN = "Step {{step}}. The game's text is no longer shown.";

/** The rest of the plan after this move. */
const mpcMemo = z.object({ mpc: z.array(z.string()) });

/** Finds the first step in the window. A full window is halved, so that its start stays cached for many steps. */
function tokenWindow(conversation: Conversation, tokens: number): (history: readonly PastMove[]) => number {
  const maxChars = tokens * CHARS_PER_TOKEN;
  let from = 0;
  let to = 0;
  let chars = 0;
  return (history) => {
    while (to < history.length) {
      chars += conversation.charsAt(history, to++);
      if (chars <= maxChars) continue;
      while (chars > (from < to - 1 ? maxChars / 2 : maxChars))
        chars -= conversation.charsAt(history, from++);
    }
    return from;
  };
}

export const react: Definition = (spec) => {
  const options = readOptions(OPTIONS, spec);
  const base = basePrompts(spec, options.mpc ? { kind: EXPLAINED_PLAN, task: REPLAN } : {});
  const forgets = options.keep !== "all" && options.window !== 0;
  const prompts = {
    ...base,
    system: base.system + (options["waiting-first"] ? WAITING_FIRST : ""),
    turn: base.turn + (options.reminder ? REMINDER : ""),
    ...(forgets && { forgottenTurn: FORGOTTEN_TURN }),
  };
  const tokens = /tokens$/.test(String(options.window)) ? Number.parseInt(String(options.window), 10) : null;

  const recall: Recall = ({ action, memo }) => {
    const commented = options.keep !== "action";
    const rest = (commented && mpcMemo.safeParse(memo).data?.mpc) || [];
    const fields: Written = options.mpc ? { plan: [action, ...rest] } : { action };
    return { fields, commented };
  };

  return {
    options,
    prompts,
    expectedCalls(sizes) {
      const pastTurn = forgets ? FORGOTTEN_TURN.length / CHARS_PER_TOKEN : sizes.turn;
      if (tokens === null)
        return oneCallAStep(sizes, (step) => Math.min(step, bound(options.window)), Math.ceil(pastTurn));
      const most = Math.floor(tokens / (pastTurn + sizes.reply));
      const half = Math.floor(most / 2);
      const shownAt = (step: number): number =>
        step <= most ? step : half + ((step - most - 1) % (most - half + 1));
      return oneCallAStep(sizes, shownAt, Math.ceil(pastTurn));
    },
    create(context) {
      const asker = new Asker(context, spec, prompts);
      const conversation = new Conversation(context, spec, prompts, recall);
      const startOf = tokens === null ? null : tokenWindow(conversation, tokens);
      return {
        async act(situation) {
          const view = startOf
            ? conversation.view(situation, startOf(situation.history))
            : conversation.window(situation, bound(options.window));
          if (!options.mpc) return asker.move(view);
          const answer = await asker.ask(EXPLAINED_PLAN, { ...view, purpose: "act" });
          if ("ending" in answer) return answer;
          const [first, ...rest] = answer.value;
          const memo = { mpc: rest.map((step) => step.action) };
          return { action: first.action, reasoning: answer.reasoning, memo };
        },
      };
    },
  };
};
