/** Replaces control characters with symbols, so that untrusted text cannot drive a terminal. */
export function printable(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, (char) =>
      char < " " ? String.fromCharCode(0x2400 + char.charCodeAt(0)) : "\ufffd",
    );
}

export function printableLine(text: string): string {
  return printable(text).replace(/[\n\t]/g, " ");
}

/** The first `textColumns` columns are left-aligned, and the rest right-aligned. */
export function textTable(rows: readonly (readonly string[])[], textColumns = 1): string {
  const cells = rows.map((row) => row.map(printableLine));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, cell.length);
    });
  }
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

export const TERMINAL_COLUMNS = 120;

export const wrapped = (text: string): string[] =>
  printableLine(text).match(new RegExp(`\\S.{0,${TERMINAL_COLUMNS - 1}}(?= |$)|\\S+`, "g")) ?? [];

const GROUPED = new Intl.NumberFormat("en-US");
const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

export function plural(count: number, noun: string): string {
  return `${GROUPED.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** As in 950, 12.3K, 500M. */
export function compact(count: number): string {
  return COMPACT.format(count);
}

export function dollars(usd: number | null): string {
  return usd === null ? "unknown" : `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;
}

export function clip(text: string, maxChars: number): string {
  return text.length <= maxChars ? text : `${text.slice(0, maxChars - 1)}…`.toWellFormed();
}

export function nameSome(names: readonly string[]): string {
  return names.length > 4 ? `${names.slice(0, 3).join(", ")} and ${names.length - 3} more` : names.join(", ");
}

/** "maxSteps" as "max-steps" or "max_steps". */
export function spelledWith(separator: string, name: string): string {
  return name.replace(/[A-Z]/g, (letter) => separator + letter.toLowerCase());
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function duration(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (ms < 90_000) return `${Math.ceil(ms / 1000)} s`;
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
