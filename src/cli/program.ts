// Each file in commands/ defines the command of that name, and is loaded on demand.
import { readdirSync } from "node:fs";
import { Command } from "commander";
import { InputError, messageOf, RunStopped } from "../core/errors.js";
import { VERSION } from "../core/version.js";
import { fitHeapTo } from "./heap.js";
import { flushOutput, tell, watchOutput } from "./output.js";
import { translateReferenceFlags } from "./paper-flags.js";

/** The headings of the help, in order. */
const GROUPS = ["Begin", "Evaluate", "Read the results", "Keep and share", "Serve and extend"] as const;

export interface Definition {
  group: (typeof GROUPS)[number];
  define(command: Command): void;
}

const NAMES = readdirSync(new URL("commands", import.meta.url)).flatMap(
  (file) => file.match(/^(\w+)\.[jt]s$/)?.[1] ?? [],
);

/** Loads only the `wanted` command, if it exists, and otherwise all. */
export async function buildProgram(wanted = ""): Promise<Command> {
  const program = new Command("textquests")
    .description("Measure how well language models act over long horizons.")
    .version(VERSION)
    // Hide the value of a misspelt flag, which may be a key.
    .configureOutput({
      outputError: (text, write) => write(text.replace(/(?<=unknown option '[^=']*)=.*'/, "'")),
    });
  const load = async (name: string): Promise<Definition & { name: string }> => ({
    name,
    ...(await import(new URL(`commands/${name}.js`, import.meta.url).href)),
  });
  const definitions = await Promise.all((NAMES.includes(wanted) ? [wanted] : NAMES).map(load));
  for (const { name, group, define } of definitions.sort(
    (a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group),
  ))
    define(program.command(name).helpGroup(`${group}:`));
  return program;
}

/** Any other error is a bug, so its stack is printed. */
const isExpected = (error: unknown): boolean =>
  error instanceof InputError ||
  error instanceof RunStopped ||
  (error instanceof Error && "syscall" in error);

export async function main(args: readonly string[]): Promise<never> {
  // Hides the secret key from the process list.
  if (args.some((arg) => /^--worlds(=|$)/.test(arg))) process.title = `textquests ${args[0]}`;
  fitHeapTo(Infinity);
  watchOutput();
  try {
    await (await buildProgram(args[0])).parseAsync(translateReferenceFlags(args), { from: "user" });
  } catch (error) {
    if (!isExpected(error)) throw error;
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") {
      tell(`error: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
  await flushOutput();
  // A user's agent may have left a timer or a child process that would keep us alive.
  process.exit();
}
