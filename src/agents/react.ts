import { z } from "zod";
import type { Move } from "../core/agent.js";
import { Respondent } from "./ask.js";
import { Conversation } from "./conversation.js";
import type { Definition } from "./definition.js";
import { MOVE, REASONED_PLAN } from "./forms.js";
import { bound, choice, flag, readOptions, stepsShown, WINDOW } from "./options.js";
import type { Written } from "./reply-format.js";
import { baseScript } from "./script.js";

const OPTIONS = {
  window: WINDOW,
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

/** The steps that were planned to follow the move. */
const mpcMemo = z.object({ mpc: z.array(z.string()) });

/** Reasons, then acts, with a chosen part of the history in view. */
export const react: Definition = (spec) => {
  const options = readOptions(OPTIONS, spec);
  const base = options.mpc ? baseScript(spec, REASONED_PLAN, REPLAN) : baseScript(spec, MOVE);
  const script = {
    ...base,
    system: base.system + (options["waiting-first"] ? WAITING_FIRST : ""),
    turn: base.turn + (options.reminder ? REMINDER : ""),
    ...(options.keep !== "all" && options.window !== 0 && { forgottenTurn: FORGOTTEN_TURN }),
  };

  function remembered({ action, reasoning = "", memo }: Move): Written {
    if (options.keep === "action") return options.mpc ? { plan: [action] } : { action };
    if (!options.mpc) return { reasoning, action };
    return { reasoning, plan: [action, ...(mpcMemo.safeParse(memo).data?.mpc ?? [])] };
  }

  return {
    options,
    script,
    callsPerStep: 1,
    historySteps: stepsShown(options.window),
    create(context) {
      const respondent = new Respondent(context, spec.format);
      const conversation = new Conversation(script, context.briefing, remembered);
      return {
        async act(situation) {
          const messages = conversation.messages(situation, situation.history.length - bound(options.window));
          if (!options.mpc) return respondent.move(messages);
          const answer = await respondent.ask(REASONED_PLAN, { messages, purpose: "act" });
          if ("ending" in answer) return answer;
          const [first, ...rest] = answer.value;
          const memo = { mpc: rest.map((step) => step.action) };
          return { action: first.action, reasoning: answer.reasoning, memo };
        },
      };
    },
  };
};
