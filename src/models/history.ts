// A history only grows, so each message is turned into JSON once and its bytes are reused by every later
// request. That also keeps the prefix the same, byte for byte, which prompt caches need.
import type { Message } from "../core/model.js";

const MAX_BLOCK_BYTES = 64 * 1024;

/** Bytes are only ever added, so a request in flight can point into a block. */
interface Block {
  bytes: Buffer;
  used: number;
}

/** Where a message's JSON lies, with a comma before it. */
interface Span {
  block: Block;
  start: number;
  end: number;
}

type ListWriter = (open: string, messages: readonly Message[], close: string) => Uint8Array[];

/**
 * Writes messages as the items of a JSON list, each in the shape that `toWire` gives it. A message lies right
 * after the one that it first followed, so a long history is a few views of memory and is never copied.
 */
export function listWriter(toWire: (message: Message) => unknown): ListWriter {
  const spans = new WeakMap<Message, Span>();
  return (open, messages, close) => {
    const runs: Span[] = [];
    for (const message of messages) {
      const run = runs.at(-1);
      let span = spans.get(message);
      if (!span) {
        // Half of a surrogate pair makes servers reject the whole request.
        span = place(`,${JSON.stringify(toWire({ ...message, text: message.text.toWellFormed() }))}`, run);
        spans.set(message, span);
      }
      if (run?.block === span.block && run.end === span.start) run.end = span.end;
      else runs.push({ ...span });
    }
    const items = runs.map(({ block, start, end }, index) =>
      block.bytes.subarray(index ? start : start + 1, end),
    );
    return [Buffer.from(open), ...items, Buffer.from(close)];
  };
}

/** Blocks double while a history grows in a line. A branch starts small, as most are soon dropped. */
function place(json: string, after: Span | undefined): Span {
  const size = Buffer.byteLength(json);
  let block = after && after.end === after.block.used ? after.block : undefined;
  if (!block || block.used + size > block.bytes.length) {
    const capacity = Math.max(size, Math.min(2 * (block?.bytes.length ?? 0), MAX_BLOCK_BYTES));
    block = { bytes: Buffer.allocUnsafeSlow(capacity), used: 0 };
  }
  const start = block.used;
  block.used += block.bytes.write(json, start);
  return { block, start, end: block.used };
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
