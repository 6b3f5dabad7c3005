import type { AgentContext, Decision, Surrender } from "../core/agent.js";
import { InputError } from "../core/errors.js";
import type { Message, Model, Prompt, Reply } from "../core/model.js";
import { type Answer, type Form, instruction, MOVE, readAnswer } from "./forms.js";
import type { Format } from "./reply-format.js";
import { fill } from "./template.js";
import { clip } from "./text.js";

export const MAX_ATTEMPTS = 5;
/** A runaway reply, quoted whole, could fill the context. */
const MAX_QUOTED_CHARS = 2000;

export const CORRECTIONS = {
  missing: 'Your reply had no usable "{{key}}", so nothing was done.\n\n{{format}}',
  cutOff: "Your reply hit the length limit, so nothing was done. Be briefer.\n\n{{format}}",
  empty: "(no reply)",
};

/** The prompt again, followed by the unusable reply and what was wrong with it. */
export function corrected(prompt: Prompt, reply: Reply, form: Form<unknown>, format: Format): Prompt {
  const correction = reply.kind === "cut-off" ? CORRECTIONS.cutOff : CORRECTIONS.missing;
  const messages: Message[] = [
    ...prompt.messages,
    { role: "assistant", text: clip(reply.text.trim(), MAX_QUOTED_CHARS) || CORRECTIONS.empty },
    { role: "user", text: fill(correction, { key: form.key, format: instruction(form, format) }) },
  ];
  return { ...prompt, messages };
}

/** A model, and the format in which it is to answer. */
export class Respondent {
  readonly model: Model;

  constructor(
    context: AgentContext,
    readonly format: Format,
  ) {
    if (!context.model) throw new InputError("This agent needs a model. Name one with --model.");
    this.model = context.model;
  }

  /** Asks until the answer is usable, or says why the episode must end. */
  async ask<T>(form: Form<T>, question: Prompt): Promise<Answer<T> | Surrender> {
    let prompt = question;
    for (let attempt = 1; ; attempt++) {
      const reply = await this.model.ask(prompt);
      if (reply.kind === "context-limit" || reply.kind === "refusal") {
        return { ending: reply.kind, detail: clip(reply.text, MAX_QUOTED_CHARS) };
      }
      const answer = readAnswer(form, this.format, reply);
      if (answer) return answer;
      if (attempt === MAX_ATTEMPTS) {
        const last = reply.kind === "cut-off" ? "hit the length limit" : `was: ${clip(reply.text, 200)}`;
        const detail = `${MAX_ATTEMPTS} replies in a row had no usable "${form.key}". The last ${last}`;
        return { ending: "no-usable-reply", detail };
      }
      prompt = corrected(prompt, reply, form, this.format);
    }
  }

  async move(messages: readonly Message[]): Promise<Decision> {
    const answer = await this.ask(MOVE, { messages, purpose: "act" });
    return "ending" in answer ? answer : { action: answer.value, reasoning: answer.reasoning };
  }
}
