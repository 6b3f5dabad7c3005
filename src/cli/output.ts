import { printable } from "../core/text.js";

/** Results go to stdout. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** One line of JSON. `JSON.stringify` leaves the C1 controls raw, and a terminal obeys those too. */
export function printJson(value: unknown): void {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(value).replace(/[\u007f-\u009f]/g, escaped)}\n`);
}

/** Progress and warnings go to stderr. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}
