// A history only grows, so each message is turned into JSON once and its bytes are reused by every later
// request. That also keeps the prefix the same, byte for byte, which prompt caches need.
import type { Message } from "../core/model.js";
import { prefixFold } from "../core/prefix-fold.js";

const MAX_BLOCK_BYTES = 64 * 1024;

/** Bytes are only ever added, so a request in flight can point into a block. */
interface Block {
  bytes: Buffer;
  used: number;
}

/** Where the JSON of some messages lies, each with a comma before it, and where that of the earlier ones does. */
interface Span {
  block: Block;
  start: number;
  end: number;
  earlier: Span | undefined;
}

type ListWriter = (open: string, messages: readonly Message[], close: string) => Uint8Array[];

/**
 * Writes one episode's messages as the items of a JSON list, each in the shape that `toWire` gives it. A
 * message lies right after the one that it follows, so a long history is a few views of memory, never copied.
 */
export function listWriter(toWire: (message: Message) => unknown): ListWriter {
  const lastSpanOf = prefixFold<Message, Span | undefined>(undefined, (before, { role, text, images }) =>
    // Half of a surrogate pair makes servers reject the whole request.
    append(before, `,${JSON.stringify(toWire({ role, text: text.toWellFormed(), images }))}`),
  );
  return (open, messages, close) => {
    const items: Uint8Array[] = [];
    for (let span = lastSpanOf(messages); span; span = span.earlier) {
      items.push(span.block.bytes.subarray(span.earlier ? span.start : span.start + 1, span.end));
    }
    return [Buffer.from(open), ...items.reverse(), Buffer.from(close)];
  };
}

/** Blocks double while a history grows in a line. A branch starts small, as most are soon dropped. */
function append(after: Span | undefined, json: string): Span {
  const size = Buffer.byteLength(json);
  let block = after && after.end === after.block.used ? after.block : undefined;
  if (!block || block.used + size > block.bytes.length) {
    const capacity = Math.max(size, Math.min(2 * (block?.bytes.length ?? 0), MAX_BLOCK_BYTES));
    block = { bytes: Buffer.allocUnsafeSlow(capacity), used: 0 };
  }
  const start = block.used;
  block.used += block.bytes.write(json, start);
  return after?.block === block
    ? { ...after, end: block.used }
    : { block, start, end: block.used, earlier: after };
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
