import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../core/errors.js";
import type { Step } from "../core/record.js";
import { replayPage } from "../report/replay/page.js";
import type { Replay } from "../report/replay/replay.js";
import { transcript } from "../report/replay/terminal.js";
import { sentPrompts } from "../run/sent-prompts.js";
import { diagnose } from "../scoring/diagnostics.js";
import { episodeRecord } from "../store/records.js";
import { findRun } from "../store/runs.js";
import { chooseEpisode, type EpisodeChoice, withStore } from "./database.js";
import { keyboard } from "./human.js";
import { dbOption, episodeOptions, integer, jsonOption } from "./options.js";
import { print, printJson, tell } from "./output.js";
import { promptJson, promptText } from "./prompt-text.js";

interface ReplayOptions extends EpisodeChoice {
  from?: number;
  to?: number;
  step?: boolean;
  html?: string;
  prompt?: number;
  json?: boolean;
  db: string;
}

export function addReplay(program: Command): void {
  episodeOptions(program.command("replay"))
    .description("read an episode in the terminal, or write it as a web page")
    .argument("<run>", "a run's name or id")
    .argument("<game>", "which of its games")
    .option("--from <n>", "the first step to show; 0 is the opening", integer(0))
    .option("--to <n>", "the last step to show", integer(0))
    .addOption(new Option("--step", "show one step at a time").conflicts("json"))
    .addOption(
      new Option("--html <file>", "write the whole episode as one page").conflicts([
        "from",
        "to",
        "step",
        "json",
      ]),
    )
    .addOption(
      new Option("--prompt <step>", "print what the model was sent when it was shown this step")
        .argParser(integer(0))
        .conflicts(["from", "to", "step", "html"]),
    )
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(async (name: string, game: string, options: ReplayOptions) => {
      const replay = await withStore(options.db, (store) =>
        store.read((): Replay => {
          const run = findRun(store, name);
          const episode = chooseEpisode(store, run, game, options);
          const { steps, calls, discrepancies } = episodeRecord(store, episode);
          return { run, episode, steps, calls, discrepancies };
        }),
      );
      if (options.prompt !== undefined) return printPrompts(replay, options.prompt, options.json);
      if (options.html !== undefined) return writePage(replay, options.html, options.db);
      const shown = range(replay, options);
      if (options.json) printJson(replayJson(replay, shown));
      else await read(replay, shown, options.step);
    });
}

function range({ steps, episode }: Replay, { from = 0, to = Infinity }: ReplayOptions): readonly Step[] {
  if (from > episode.steps)
    throw new InputError(`--from ${from} is past the last step, which is ${episode.steps}.`);
  if (from > to) throw new InputError(`--from ${from} is after --to ${to}.`);
  return steps.slice(from, to + 1);
}

/** A step has several prompts if a reply had to be asked for again, or the agent searched or summarised. */
async function printPrompts(replay: Replay, step: number, json = false): Promise<void> {
  const { model } = replay.run.settings;
  const prompts = await sentPrompts(replay.run, replay.episode, replay, step);
  for (const [index, prompt] of prompts.entries()) {
    if (json) printJson(await promptJson(prompt, model));
    else if (prompts.length === 1) print(await promptText(prompt, model));
    else
      print(
        `=== Call ${index + 1} of ${prompts.length}: ${prompt.purpose} ===\n\n${await promptText(prompt, model)}\n`,
      );
  }
}

function writePage(replay: Replay, path: string, db: string): void {
  if (resolve(path) === resolve(db)) throw new InputError(`--html would overwrite the database ${db}.`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, replayPage(replay));
  tell(`Wrote ${path}`);
}

/** The diagnosis is always of the whole episode. Calls that led to no move go with the last step. */
function replayJson(
  { run, episode, steps, calls, discrepancies = [] }: Replay,
  shown: readonly Step[],
): object {
  const numbers = new Set(shown.map(({ step }) => step));
  const isShown = ({ step }: { step: number }): boolean => numbers.has(Math.min(step, episode.steps));
  return {
    run,
    episode,
    diagnosis: diagnose(steps),
    steps: shown,
    calls: calls.filter(isShown),
    discrepancies: discrepancies.filter(isShown),
  };
}

async function read(replay: Replay, shown: readonly Step[], stepwise = false): Promise<void> {
  const text = transcript(replay);
  const show = (step: Step): void => {
    print(`\n${text.step(step)}`);
    if (step === replay.steps.at(-1)) print(`\n${text.ending}`);
  };
  print(text.heading);
  if (stepwise) await browse(shown, show);
  else shown.forEach(show);
}

async function browse(steps: readonly Step[], show: (step: Step) => void): Promise<void> {
  const help = `Enter goes on, b goes back, a number from ${steps[0]?.step} to ${steps.at(-1)?.step} goes there, q leaves.`;
  const keys = keyboard();
  tell(help);
  let index = 0;
  for (let current = steps[0]; current; current = steps[index]) {
    show(current);
    const typed = (await keys.next(current.step, current.observation))?.trim().toLowerCase() ?? "q";
    const named = steps.findIndex(({ step }) => String(step) === typed);
    if (typed === "q") break;
    if (typed === "") index++;
    else if (typed === "b") index = Math.max(0, index - 1);
    else if (named >= 0) index = named;
    else tell(help);
  }
  keys.close();
}
