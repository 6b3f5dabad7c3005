import { Respondent } from "./ask.js";
import { Conversation } from "./conversation.js";
import type { Definition } from "./definition.js";
import { readOptions } from "./options.js";
import { baseScript } from "./script.js";

/** The benchmark's own protocol: one call a step, and nothing is ever cut from the history. */
export const fullHistory: Definition = (spec) => {
  const script = baseScript(spec);
  return {
    options: readOptions({}, spec),
    script,
    callsPerStep: 1,
    historySteps: null,
    create(context) {
      const respondent = new Respondent(context, spec.format);
      const conversation = new Conversation(script, context.briefing);
      return { act: (situation) => respondent.move(conversation.messages(situation)) };
    },
  };
};
