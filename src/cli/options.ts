import { type Command, InvalidArgumentError, Option } from "commander";
import { expandHome } from "../core/files.js";
import { DEFAULT_DB } from "../store/open.js";
import { printAs, tell } from "./output.js";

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

/** Parses a comma-separated list. The option may be repeated. */
export function list(text: string, earlier: readonly string[] = []): string[] {
  const items = text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
  if (items.length === 0) throw new InvalidArgumentError("Expected a comma-separated list.");
  return [...earlier, ...items];
}

export function pair(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, key, value = ""] = text.match(/^([^=]+)=(.*)$/s) ?? [];
  if (!key) throw new InvalidArgumentError("Expected KEY=VALUE.");
  return { ...earlier, [key.trim()]: value };
}

export const dbOption = (): Option =>
  new Option("--db <file>", "the results database").env("TEXTQUESTS_DB").default(DEFAULT_DB);

export const jsonOption = (): Option => new Option("--json", "print JSON");
export const atStepOption = (): Option =>
  new Option("--at-step <n>", "score the runs as if their step limit had been n").argParser(integer(1));

export const movedOption = (): Option =>
  new Option("--games <paths>", "new paths of the run's custom games, if they have moved").argParser(list);

/** Rejects an empty path, as from an unset shell variable, which would scatter files over the working folder. */
export function path(text: string): string {
  if (text === "") throw new InvalidArgumentError("Expected a path.");
  return expandHome(text);
}

/** Flags whose library options have other names. */
const RENAMED: Record<string, string> = {
  param: "params",
  agentOption: "agentOptions",
  option: "options",
  maxCost: "maxCostUsd",
};

/** The flags that the user gave, as library options. Defaults are omitted, because the library has the same. */
export function given<Options>(command: Command): Options & { json?: boolean } {
  const flags = Object.entries(command.opts()).filter(
    ([flag]) => command.getOptionValueSource(flag) !== "default",
  );
  const options = flags.map(([flag, value]) => [RENAMED[flag] ?? flag, value === Infinity ? null : value]);
  return Object.fromEntries([...options, ["onWarning", tell]]);
}

export const unsealOption = (): Option =>
  new Option("--unseal", "include the names and text of sealed worlds, which makes them public");

export const quotedOption = (): Option =>
  new Option("--quoted <file>", "a CSV file of published results to show, unranked").argParser(path);

/** Adds --db and --json, and an action that prints the result of `operation` on the command's arguments. */
export function printsResult<Result>(
  command: Command,
  operation: (options: object, ...args: never[]) => Promise<Result>,
  text: (result: Result) => string,
): void {
  command
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(async () => {
      const { json, ...options } = given<object>(command);
      printAs(json, await operation(options, ...(command.processedArgs as never[])), text);
    });
}
