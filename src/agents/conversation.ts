import type { Move, PastMove, Situation } from "../core/agent.js";
import { InputError } from "../core/errors.js";
import type { Message } from "../core/model.js";
import type { Briefing, Observation } from "../core/player.js";
import { LazyMessage } from "./lazy-message.js";
import { type Written, writeFields } from "./reply-format.js";
import type { Script } from "./script.js";
import { type BRIEFING_VARIABLES, fill, type Values } from "./template.js";

function reasoningAndAction({ reasoning, action }: Move): Written {
  return { reasoning: reasoning ?? "", action };
}

/** The same messages, with `notes` added to the last. What comes before stays a cacheable prefix. */
export function withNotes(messages: readonly Message[], ...notes: readonly string[]): readonly Message[] {
  const last = messages.at(-1);
  const added = notes.filter((note) => note !== "");
  if (!last || added.length === 0) return messages;
  return messages.with(-1, { ...last, text: [last.text, ...added].join("\n\n") });
}

/** Turns one episode's history into messages. Each is made once, however often it is sent. */
export class Conversation {
  readonly system: Message;
  readonly #values: Values;
  /** A turn and a reply for each past step. */
  readonly #past: Message[] = [];
  #latest: { step: number; turn: Message } | null = null;
  #first: { plain: Message; illustrated: Message } | null = null;

  constructor(
    private readonly script: Script,
    private readonly briefing: Briefing,
    private readonly fieldsOf: (move: Move) => Written = reasoningAndAction,
  ) {
    const { title, maxScore, moveLimit, rules, reminder, manual, clues } = briefing;
    const values = { title, maxScore, moveLimit, rules, reminder, manual, clues, format: script.instruction };
    this.#values = values satisfies Record<(typeof BRIEFING_VARIABLES)[number], unknown>;
    this.system = { role: "system", text: fill(script.system, values) };
    if (clues && !this.system.text.includes(clues) && !fill(script.turn, values).includes(clues)) {
      throw new InputError("Clues were asked for, but the template does not place them. Add {{clues}}.");
    }
  }

  turn(step: number, { score, text }: Observation): Message {
    return new LazyMessage("user", () =>
      fill(this.script.turn, { ...this.#values, step, score, observation: text }),
    );
  }

  reply(move: Move): Message {
    return new LazyMessage("assistant", () => writeFields(this.script.format, this.fieldsOf(move)));
  }

  /** The system prompt, the steps from number `from` on, and the turn that awaits a reply. */
  messages({ history, observation }: Pick<Situation, "history" | "observation">, from = 0): Message[] {
    return this.#illustrate(this.#recall(history, from).concat(this.#turnAt(history.length, observation)));
  }

  /** The system prompt and every finished step. */
  transcript(history: readonly PastMove[]): Message[] {
    return this.#illustrate(this.#recall(history, 0));
  }

  #recall(history: readonly PastMove[], from: number): Message[] {
    const { forgottenTurn } = this.script;
    for (const move of history.slice(this.#past.length / 2)) {
      const step = this.#past.length / 2;
      const turn: Message = forgottenTurn
        ? { role: "user", text: fill(forgottenTurn, { step }) }
        : this.#turnAt(step, move.observation);
      this.#past.push(turn, this.reply(move));
    }
    return [this.system].concat(this.#past.slice(2 * Math.max(0, from)));
  }

  #turnAt(step: number, observation: Observation): Message {
    if (this.#latest?.step !== step) this.#latest = { step, turn: this.turn(step, observation) };
    return this.#latest.turn;
  }

  /** Images go with the first user message, whichever step that is. */
  #illustrate(messages: Message[]): Message[] {
    const { images } = this.briefing;
    const plain = messages[1];
    if (!plain || images.length === 0) return messages;
    if (this.#first?.plain !== plain) this.#first = { plain, illustrated: { ...plain, images } };
    return messages.with(1, this.#first.illustrated);
  }
}
