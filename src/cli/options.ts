// Options that several commands share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULTS } from "../run/settings.js";
import { DEFAULT_DB } from "../store/store.js";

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
export function dbFlag(path: string): string {
  if (path === (process.env.TEXTQUESTS_DB ?? DEFAULT_DB)) return "";
  return ` --db ${/^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`}`;
}

export const jsonOption = (): Option => new Option("--json", "print JSON");
export const seedOption = (): Option =>
  new Option("--seed <n>", "the game's random seed; walkthroughs need 1")
    .argParser(integer(0))
    .default(DEFAULTS.seed);

/** Choose among a run's episodes of one game. */
export function episodeOptions(command: Command): Command {
  return command
    .addOption(new Option("--clues <setting>", "which episode, if the run has both").choices(["no", "yes"]))
    .option("--repeat <n>", "which repeat, from 0", integer(0), 0);
}
