// Options that several commands share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { expandHome } from "../core/files.js";
import { DEFAULT_DB } from "../store/open.js";
import { tell } from "./output.js";

export function integer(min: number, max = 2 ** 31 - 1): (text: string) => number {
  return (text) => {
    if (!/^-?\d+$/.test(text) || Number(text) < min || Number(text) > max) {
      throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
    }
    return Number(text);
  };
}

export function amount(text: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text))
    throw new InvalidArgumentError("Expected a number such as 2 or 0.5.");
  return Number(text);
}

/** For an option that may be repeated, each time with a list. */
export function list(text: string, earlier: readonly string[] = []): string[] {
  const items = text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
  if (items.length === 0) throw new InvalidArgumentError("Expected one or more names, with commas between.");
  return [...earlier, ...items];
}

/** For a KEY=VALUE option that may be repeated. */
export function pair(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, key, value = ""] = text.match(/^([^=]+)=(.*)$/s) ?? [];
  if (!key) throw new InvalidArgumentError("Expected KEY=VALUE.");
  return { ...earlier, [key.trim()]: value };
}

export const dbOption = (): Option =>
  new Option("--db <file>", "the results database").env("TEXTQUESTS_DB").default(DEFAULT_DB);

/** What a command that we suggest needs to find the same database, ready to paste into a shell. */
export function dbFlag(db: string = process.env.TEXTQUESTS_DB ?? DEFAULT_DB): string {
  if (db === (process.env.TEXTQUESTS_DB ?? DEFAULT_DB)) return "";
  return ` --db ${/^[\w./-]+$/.test(db) ? db : `'${db.replaceAll("'", "'\\''")}'`}`;
}

export const jsonOption = (): Option => new Option("--json", "print JSON");
export const atStepOption = (): Option =>
  new Option("--at-step <n>", "give the figures that this step limit would have").argParser(integer(1));

export const movedOption = (): Option =>
  new Option("--games <paths>", "where the run's own games are now").argParser(list);

/** An empty name, as from an unset shell variable, would scatter files over the working folder. */
export function path(text: string): string {
  if (text === "") throw new InvalidArgumentError("Expected a path.");
  return expandHome(text);
}

/** The flags whose options in run/api.ts are named otherwise. */
const RENAMED: Record<string, string> = {
  param: "params",
  agentOption: "agentOptions",
  option: "options",
  maxCost: "maxCostUsd",
};

/** The flags that the user gave, as options for run/api.ts, which checks them and has the same defaults. */
export function given<Options>(command: Command): Options & { json?: boolean } {
  const flags = Object.entries(command.opts()).filter(
    ([flag]) => command.getOptionValueSource(flag) !== "default",
  );
  const options = flags.map(([flag, value]) => [RENAMED[flag] ?? flag, value === Infinity ? null : value]);
  return Object.fromEntries([...options, ["onWarning", tell]]);
}

export const unsealOption = (): Option =>
  new Option("--unseal", "show the names and text of sealed worlds, which gives them away to any reader");
