import type { Definition } from "../definition.js";
import { oneCallAStep } from "../expected-calls.js";
import { readOptions } from "../options.js";
import { Asker } from "../prompts/ask.js";
import { Conversation } from "../prompts/conversation.js";
import { basePrompts } from "../prompts/wording.js";

/** The benchmark's protocol: one call per step, with the whole history. */
export const fullHistory: Definition = (spec) => {
  const prompts = basePrompts(spec);
  return {
    options: readOptions({}, spec),
    prompts,
    expectedCalls: oneCallAStep,
    create(context) {
      const asker = new Asker(context, spec, prompts);
      const conversation = new Conversation(context, spec, prompts);
      return { act: (situation) => asker.move(conversation.view(situation)), readsHistoryOnce: true };
    },
  };
};
