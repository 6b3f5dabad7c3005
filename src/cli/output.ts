import { setImmediate } from "node:timers/promises";
import { printable } from "../core/text.js";

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Also escapes the C1 controls, which `JSON.stringify` leaves raw and terminals obey. */
export function printJson(value: unknown): void {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(value).replace(/[\u007f-\u009f]/g, escaped)}\n`);
}

/** Progress and warnings go to stderr. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function printAs<T>(json: boolean | undefined, value: T, text: (value: T) => string): void {
  if (json) printJson(value);
  else print(text(value));
}

let outlivesReader = false;

/** Keeps the process running if stdout closes. */
export function outliveReader(): void {
  outlivesReader = true;
}

/** A run must survive a full disk under its log, or a reader such as `head` leaving early. */
export function watchOutput(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") {
      tell(`error: Cannot print the results: ${error.message}`);
      process.exitCode = 1;
    }
    if (!outlivesReader) process.exit();
  });
}

export async function flushOutput(): Promise<void> {
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))),
  );
  // A failed write is reported a moment after its callback.
  await setImmediate();
}

const BAR_WIDTH = 20;

export function bar(fraction: number): string {
  const filled = Math.round(BAR_WIDTH * Math.min(1, fraction));
  return "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled);
}
