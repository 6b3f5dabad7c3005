import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../../core/errors.js";
import { writeParts } from "../../core/files.js";
import type { Step } from "../../core/record.js";
import { requireUnsealed } from "../../report/published.js";
import { besidePage } from "../../report/replay/beside/page.js";
import { besideText } from "../../report/replay/beside/text.js";
import { replayPage } from "../../report/replay/page.js";
import { publishedReplay, type Replay } from "../../report/replay/replay.js";
import { transcript } from "../../report/replay/terminal.js";
import { type EpisodeOptions, replay as readReplay } from "../../run/api.js";
import { sentPrompts } from "../../run/sent-prompts.js";
import { databasePath } from "../../store/open.js";
import { episodeOptions } from "../game-options.js";
import { keyboard } from "../human.js";
import { dbOption, given, integer, jsonOption, pair, path, unsealOption } from "../options.js";
import { print, printJson, tell } from "../output.js";
import type { Definition } from "../program.js";
import { promptJson, promptText } from "../prompt-text.js";

interface ReplayOptions extends EpisodeOptions {
  from?: number;
  to?: number;
  step?: boolean;
  html?: string;
  unseal?: boolean;
  prompt?: number;
  beside?: string;
  besideRepeat?: number;
  besideOption?: Record<string, string>;
}

export const group: Definition["group"] = "Read the results";

export function define(command: Command): void {
  episodeOptions(command)
    .description("read an episode in the terminal, or write it as a web page")
    .option("--from <n>", "the first step to show; 0 is the opening", integer(0))
    .option("--to <n>", "the last step to show", integer(0))
    .addOption(new Option("--step", "show one step at a time").conflicts("json"))
    .addOption(
      new Option("--html <file>", "write the whole episode as one page")
        .argParser(path)
        .conflicts(["from", "to", "step", "json"]),
    )
    .addOption(
      new Option("--prompt <step>", "print what the model was sent when it was shown this step")
        .argParser(integer(0))
        .conflicts(["from", "to", "step", "html"]),
    )
    .addOption(
      new Option(
        "--beside <run>",
        "set that run's play of the game beside this one, aligned by milestone",
      ).conflicts(["from", "to", "step", "prompt", "json"]),
    )
    .option("--beside-repeat <n>", "which of that run's repeats, if not the same", integer(0))
    .option("--beside-option <key=value>", "which of that run's modes, if not the same", pair)
    .addOption(unsealOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(async (name: string, game: string, { db }: { db: string }) => {
      const { json, from, to, step, html, unseal, prompt, beside, besideRepeat, besideOption, ...options } =
        given<ReplayOptions>(command);
      const replay = await readReplay(name, game, options);
      if (html !== undefined) requireUnsealed([replay.episode.game], unseal);
      if (beside !== undefined) {
        const { mode, repeat } = replay.episode;
        const other = await readReplay(beside, replay.episode.game, {
          db,
          repeat: besideRepeat ?? repeat,
          options: besideOption ?? (mode ? { [mode]: "yes" } : {}),
        });
        if (html === undefined) return print(besideText([replay, other]));
        return writePage(besidePage([publishedReplay(replay), publishedReplay(other)]), html, db);
      }
      if (besideRepeat !== undefined || besideOption)
        throw new InputError("--beside-repeat and --beside-option need --beside.");
      if (prompt !== undefined) return printPrompts(replay, prompt, json);
      if (html !== undefined) return writePage(replayPage(publishedReplay(replay)), html, db);
      const shown = range(replay, { from, to });
      if (json) printJson(within(replay, shown));
      else await read(replay, shown, step);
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

function writePage(page: Iterable<string>, file: string, db: string): void {
  if (resolve(file) === resolve(databasePath(db)))
    throw new InputError(`--html would overwrite the database ${db}.`);
  mkdirSync(dirname(file), { recursive: true });
  writeParts(file, page);
  tell(`Wrote ${file}`);
}

/** The diagnosis stays that of the whole episode. Calls that led to no move go with the last step. */
function within(replay: Replay, shown: readonly Step[]): Replay {
  const numbers = new Set(shown.map(({ step }) => step));
  const isShown = ({ step }: { step: number }): boolean => numbers.has(Math.min(step, replay.episode.steps));
  return {
    ...replay,
    steps: shown,
    calls: replay.calls.filter(isShown),
    discrepancies: replay.discrepancies?.filter(isShown),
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
