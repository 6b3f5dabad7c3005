import type { AgentContext, Decision, Surrender } from "../../core/agent.js";
import { InputError } from "../../core/errors.js";
import {
  charsOf,
  type Message,
  type Model,
  type Output,
  type Prompt,
  type Reply,
  tokensIn,
} from "../../core/model.js";
import { clip } from "../../core/text.js";
import {
  type Answer,
  type AnswerKind,
  instruction,
  MOVE,
  readAnswer,
  type Style,
  toolOf,
} from "../replies/answers.js";
import { fill } from "./template.js";
import type { Prompts } from "./wording.js";

export const MAX_ATTEMPTS = 5;
/** Quoting a runaway reply in full could fill the context. */
const MAX_QUOTED_CHARS = 2000;

/** For the formats that a server enforces. */
export function outputOf(
  kind: AnswerKind<unknown>,
  style: Style,
  { tools = [] }: Prompts,
): Output | undefined {
  const { format } = style;
  if (format === "tool") return { format, answer: toolOf(kind, style), tools };
  return format === "schema" ? { format, answer: toolOf(kind, style) } : undefined;
}

export class Asker {
  readonly #model: Model;
  /** The server's token count for the latest prompt, minus our estimate. */
  undercount = 0;

  constructor(
    context: AgentContext,
    private readonly style: Style,
    private readonly prompts: Prompts,
  ) {
    if (!context.model) throw new InputError("This agent needs a model. Name one with --model.");
    this.#model = context.model;
  }

  /** Retries until the answer is usable, or returns why the episode must end. */
  async ask<T>(kind: AnswerKind<T>, question: Prompt): Promise<Answer<T> | Surrender> {
    let prompt = question;
    for (let attempt = 1; ; attempt++) {
      const reply = await this.askOnce(kind, prompt);
      if (reply.kind === "context-limit" || reply.kind === "refusal") {
        return { ending: reply.kind, detail: clip(reply.text, MAX_QUOTED_CHARS) };
      }
      this.undercount = Math.max(0, (reply.inputTokens ?? 0) - tokensIn(charsOf(prompt.messages)));
      const answer = this.read(kind, reply);
      if (answer) return answer;
      if (attempt === MAX_ATTEMPTS) {
        const said = reply.text ? `was: ${clip(reply.text, 200)}` : "was empty";
        const last = reply.kind === "cut-off" ? "hit the length limit" : said;
        const detail = `${MAX_ATTEMPTS} replies in a row had no usable "${kind.key}". The last ${last}`;
        return { ending: "no-usable-reply", detail };
      }
      prompt = this.corrected(kind, prompt, reply);
    }
  }

  async move(question: Pick<Prompt, "messages" | "cacheable">): Promise<Decision> {
    const answer = await this.ask(MOVE, { ...question, purpose: "act" });
    return "ending" in answer ? answer : { action: answer.value, reasoning: answer.reasoning };
  }

  askOnce(kind: AnswerKind<unknown>, prompt: Prompt): Promise<Reply> {
    const output = outputOf(kind, this.style, this.prompts);
    return this.#model.ask(output ? { ...prompt, output } : prompt);
  }

  read<T>(kind: AnswerKind<T>, reply: Reply): Answer<T> | undefined {
    return readAnswer(kind, this.style, reply);
  }

  /** The prompt, followed by the unusable reply and a correction. */
  corrected(kind: AnswerKind<unknown>, prompt: Prompt, reply: Reply): Prompt {
    const { cutOff, missing, empty } = this.prompts.corrections;
    const values = { key: kind.key, format: instruction(kind, this.style) };
    const messages: Message[] = [
      ...prompt.messages,
      { role: "assistant", text: clip(reply.text.trim(), MAX_QUOTED_CHARS) || empty },
      { role: "user", text: fill(reply.kind === "cut-off" ? cutOff : missing, values) },
    ];
    return { ...prompt, messages };
  }
}
