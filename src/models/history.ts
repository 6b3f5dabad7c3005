// A history only grows, so each message is turned into JSON once and its bytes are reused by every later
// request. That also keeps the prefix the same, byte for byte, which prompt caches need.
import type { Message } from "../core/model.js";

/** Half of a surrogate pair makes servers reject the whole request. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}

type ListWriter = (open: string, messages: readonly Message[], close: string) => Uint8Array[];

/** Writes messages as the items of a JSON list, each in the shape that `toWire` gives it. */
export function listWriter(toWire: (message: Message) => unknown): ListWriter {
  const written = new WeakMap<Message, Uint8Array>();
  return (open, messages, close) => {
    const pieces: Uint8Array[] = [Buffer.from(open)];
    for (const message of messages) {
      let bytes = written.get(message);
      if (!bytes) {
        bytes = Buffer.from(`,${JSON.stringify(toWire({ ...message, text: wellFormed(message.text) }))}`);
        written.set(message, bytes);
      }
      pieces.push(pieces.length === 1 ? bytes.subarray(1) : bytes);
    }
    pieces.push(Buffer.from(close));
    return pieces;
  };
}

/** For the APIs that take the opening system messages apart from the turns, of which they need one. */
export function splitSystem(messages: readonly Message[]): [readonly Message[], readonly Message[]] {
  const firstTurn = messages.findIndex((message) => message.role !== "system");
  return [messages.slice(0, firstTurn), messages.slice(firstTurn)];
}

/** For the APIs that reject blank text. */
export function neverBlank(text: string): string {
  return text.trim() ? text : "(blank)";
}
