import type { AgentContext, Move, PastMove, Situation } from "../../core/agent.js";
import { InputError } from "../../core/errors.js";
import { charsOf, type Message, type Prompt } from "../../core/model.js";
import type { Briefing, Observation } from "../../core/player.js";
import { commentKeyOf, type Style } from "../replies/answers.js";
import { type Written, writeFields } from "../replies/reply-format.js";
import { checkTemplate, fill, type Values } from "./template.js";
import type { Prompts } from "./wording.js";

export type View = Pick<Prompt, "messages" | "cacheable">;

/** How a past move is shown: its fields, and whether to include the model's comment. */
export type Recall = (move: Move) => { fields: Written; commented: boolean };

const WHOLE_MOVE: Recall = ({ action }) => ({ fields: { action }, commented: true });

/** Appends `notes` to the last message, which is then not cacheable. */
export function withNotes(
  { messages, cacheable = messages.length }: View,
  ...notes: readonly string[]
): View {
  const last = messages.at(-1);
  const added = notes.filter((note) => note !== "");
  return {
    messages: last ? messages.with(-1, { ...last, text: [last.text, ...added].join("\n\n") }) : messages,
    cacheable: Math.min(cacheable, messages.length - 1),
  };
}

/** Turns one episode's history into messages, building each only once. */
export class Conversation {
  readonly system: Message;
  readonly #briefing: Briefing;
  readonly #values: Values;
  readonly #past: Message[] = [];

  constructor(
    { briefing, maxSteps }: Pick<AgentContext, "briefing" | "maxSteps">,
    private readonly style: Style,
    private readonly prompts: Prompts,
    private readonly recall = WHOLE_MOVE,
  ) {
    const { title, maxScore, moveLimit, rules, reminder, manual, clues, handouts } = briefing;
    const given = handouts.filter(({ text }) => text);
    this.#briefing = briefing;
    this.#values = {
      title,
      maxScore: maxScore || null,
      maxSteps,
      moveLimit,
      rules,
      reminder,
      manual,
      clues,
      ...Object.fromEntries(handouts.map(({ name, text }) => [name, text])),
      handouts: given
        .map(({ name, heading, text }) => `\n${heading}\n<${name}>\n${text}\n</${name}>\n`)
        .join(""),
      format: prompts.instruction,
    };
    checkTemplate(prompts, Object.keys(this.#values));
    this.system = { role: "system", text: fill(prompts.system, this.#values) };
    const sent = this.system.text + fill(prompts.turn, this.#values);
    const { name } = given.find(({ text }) => !sent.includes(text ?? "")) ?? {};
    if (name) throw new InputError(`The run uses ${name}, but the template omits them. Add {{${name}}}.`);
  }

  turn(step: number, { score, text }: Observation): Message {
    return {
      role: "user",
      text: fill(this.prompts.turn, { ...this.#values, step, score, observation: text }),
    };
  }

  reply(move: Move): Message {
    const { format } = this.style;
    const { fields, commented } = this.recall(move);
    const comment = commented && { [commentKeyOf(this.style)]: move.reasoning ?? "" };
    const text = writeFields(format, { ...comment, ...fields });
    return { role: "assistant", text, ...(format === "tool" && { tool: this.prompts.tools?.[0]?.name }) };
  }

  /** The system prompt, the steps from `from` on, and the current turn. */
  view({ history, observation }: Pick<Situation, "history" | "observation">, from = 0): View {
    const messages = this.#withSystem([
      ...this.#steps(history, from),
      this.turn(history.length, observation),
    ]);
    return this.prompts.forgottenTurn ? { messages, cacheable: messages.length - 1 } : { messages };
  }

  /** The last `window` steps, none before `start`. Once the window slides, only the system prompt is cacheable. */
  window(situation: Pick<Situation, "history" | "observation">, window: number, start = 0): View {
    const from = situation.history.length - window;
    const view = this.view(situation, Math.max(start, from));
    return from >= start ? { ...view, cacheable: 1 } : view;
  }

  charsAt(history: readonly PastMove[], step: number): number {
    this.#catchUp(history);
    return charsOf(this.#past.slice(2 * step, 2 * step + 2));
  }

  transcript(history: readonly PastMove[]): Message[] {
    return this.#withSystem(this.#steps(history, 0));
  }

  #steps(history: readonly PastMove[], from: number): Message[] {
    this.#catchUp(history);
    return this.#past.slice(2 * from);
  }

  #catchUp(history: readonly PastMove[]): void {
    const { forgottenTurn } = this.prompts;
    for (const move of history.slice(this.#past.length / 2)) {
      const step = this.#past.length / 2;
      const turn: Message = forgottenTurn
        ? { role: "user", text: fill(forgottenTurn, { step }) }
        : this.turn(step, move.observation);
      // No spread: V8 would give each message its own shape, which slows the loop over them on every step.
      const { role, text, tool } = this.reply(move);
      this.#past.push(turn, tool ? { role, text, tool, step } : { role, text, step });
    }
  }

  /** Images go with the first user message, whichever step that is. */
  #withSystem(turns: Message[]): Message[] {
    const { images } = this.#briefing;
    if (turns[0] && images.length > 0) turns[0] = { ...turns[0], images };
    return [this.system, ...turns];
  }
}
