// Answers a quiz. Each question is added to the prompt that the player had at its step, and to no later one.

import type { AgentSpec } from "../../core/agent.js";
import { InputError } from "../../core/errors.js";
import type { ConfiguredQuiz } from "../definition.js";
import { readOptions } from "../options.js";
import { Asker } from "../prompts/ask.js";
import { withNotes } from "../prompts/conversation.js";
import { fill } from "../prompts/template.js";
import { basePrompts } from "../prompts/wording.js";
import { type AnswerKind, MOVE, readText } from "../replies/answers.js";
import type { Fields } from "../replies/json-reply.js";
import { readFields, undecorated } from "../replies/reply-format.js";
import { withoutThinking } from "../replies/thinking.js";

export const QUIZ_AGENT = "quiz";

// The reply keeps the play's format, because a change of tools or schema would lose the cached prefix.
export const QUESTION = `The game is paused for one question about your play. Nothing that you say now is played.

{{question}}

Reply in the usual format, with your answer in place of the command.`;

const MAX_ANSWER_CHARS = 2000;

function answerIn({ action, answer = action }: Fields): string | undefined {
  const text = Array.isArray(answer) ? answer.map(readText).join(", ") || "nothing" : readText(answer);
  return text && undecorated(text).slice(0, MAX_ANSWER_CHARS).toWellFormed();
}

/** The quiz is of memory and not of formats, so a plain answer counts too. */
const ANSWER: AnswerKind<string> = {
  ...MOVE,
  read: answerIn,
  salvage: (reply) =>
    answerIn(readFields("json", reply, "answer", [])) ?? answerIn({ answer: withoutThinking(reply).said }),
};

export function quiz(spec: AgentSpec): ConfiguredQuiz {
  const prompts = { ...basePrompts(spec), system: "", turn: QUESTION };
  return {
    options: readOptions({}, spec),
    prompts,
    expectedCalls: () => [],
    sit(context, posed) {
      if (!posed) throw new InputError("Use `textquests quiz RUN` to quiz a model.");
      return {
        async act({ history }) {
          const { question, messages, tools = prompts.tools } = posed(history.length);
          const view = withNotes({ messages }, fill(QUESTION, { question }));
          const answer = await new Asker(context, spec, { ...prompts, tools }).ask(ANSWER, {
            ...view,
            purpose: "quiz",
          });
          return "ending" in answer ? answer : { action: answer.value, reasoning: answer.reasoning };
        },
      };
    },
  };
}
