import { closeSync, openSync, readSync, statSync } from "node:fs";
import { InputError, messageOf } from "../../core/errors.js";

/** Half of Node's maximum string length, and four times the largest reply that we accept. */
const MAX_LINE_MB = 256;
const CHUNK_BYTES = 1024 * 1024;
const NEWLINE = 10;

export interface Line {
  value: unknown;
  where: string;
}

/** A negative `start` counts from the end of the file. */
export function peek(path: string, start: number, length: number): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new InputError(`Cannot read ${path}: ${stats ? "it is not a file" : "there is no such file"}.`);
  const file = openSync(path, "r");
  try {
    const bytes = Buffer.alloc(length);
    return bytes.toString(
      "utf8",
      0,
      readSync(file, bytes, 0, length, start < 0 ? Math.max(0, stats.size + start) : start),
    );
  } finally {
    closeSync(file);
  }
}

/** Streams a file of any size. It is synchronous, so that it can be read inside one transaction. */
export function* jsonLines(path: string): Generator<Line, undefined> {
  const file = openSync(path, "r");
  const decoder = new TextDecoder();
  let pieces: Buffer[] = [];
  let size = 0;
  let number = 1;
  try {
    for (let read = 1; read > 0; ) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      read = readSync(file, buffer);
      let chunk = read > 0 ? buffer.subarray(0, read) : Buffer.from([NEWLINE]);
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
        const text = decoder.decode(Buffer.concat([...pieces, chunk.subarray(0, end)]));
        const where = `${path}, line ${number++}`;
        pieces = [];
        size = 0;
        chunk = chunk.subarray(end + 1);
        if (text.trim() !== "") yield { value: parse(text, where), where };
      }
      pieces.push(chunk);
      size += chunk.length;
      if (size > MAX_LINE_MB * CHUNK_BYTES)
        throw new InputError(`${path}, line ${number} is over the limit of ${MAX_LINE_MB} MB.`);
    }
  } finally {
    closeSync(file);
  }
}

function parse(text: string, where: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${where} is not JSON: ${messageOf(error)}`);
  }
}
