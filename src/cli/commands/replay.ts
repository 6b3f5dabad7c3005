import { type Command, Option } from "commander";
import type { Step } from "../../core/record.js";
import { besideText } from "../../report/replay/beside/text.js";
import type { Replay } from "../../report/replay/replay.js";
import { transcript } from "../../report/replay/terminal.js";
import { type EpisodeOptions, replay } from "../../run/api.js";
import type { ShownPrompt } from "../../run/prompts/sent.js";
import { episodeOptions } from "../game-options.js";
import { keyboard } from "../human.js";
import { dbOption, given, integer, jsonOption, pair, path, unsealOption } from "../options.js";
import { print, printJson, tell } from "../output.js";
import type { Definition } from "../program.js";
import { promptText } from "../prompt-text.js";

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
      new Option("--prompt <step>", "print the prompt that showed the model this step")
        .argParser(integer(0))
        .conflicts(["from", "to", "step", "html"]),
    )
    .addOption(
      new Option("--beside <run>", "show another run side by side, aligned by milestone").conflicts([
        "from",
        "to",
        "step",
        "prompt",
        "json",
      ]),
    )
    .option("--beside-repeat <n>", "the other run's repeat, if different", integer(0))
    .option("--beside-option <key=value>", "the other run's mode, if different", pair)
    .addOption(unsealOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(async (name: string, game: string) => {
      const { json, step, ...options } = given<EpisodeOptions & { step?: boolean }>(command);
      // The terminal shows each step's change in the metrics, so it needs the steps before the range too.
      const { from, to, ...unranged } = options;
      const { beside, prompts, ...shown } = await replay(name, game, options);
      if (options.html !== undefined) tell(`Wrote ${options.html}`);
      else if (beside) print(besideText([shown, beside]));
      else if (prompts) printPrompts(prompts, json);
      else if (json) printJson(shown);
      else {
        const whole = from === undefined && to === undefined ? shown : await replay(name, game, unranged);
        await read(whole, shown.steps, step);
      }
    });
}

/** A step has several prompts if the agent retried, searched or summarised. */
function printPrompts(prompts: readonly ShownPrompt[], json = false): void {
  for (const [index, prompt] of prompts.entries()) {
    if (json) printJson(prompt);
    else if (prompts.length === 1) print(promptText(prompt));
    else
      print(`=== Call ${index + 1} of ${prompts.length}: ${prompt.purpose} ===\n\n${promptText(prompt)}\n`);
  }
}

async function read(whole: Replay, shown: readonly Step[], stepwise = false): Promise<void> {
  const text = transcript(whole);
  const show = (step: Step): void => {
    print(`\n${text.step(step)}`);
    if (step.step === whole.episode.steps) print(`\n${text.ending}`);
  };
  print(text.heading);
  if (stepwise) await browse(shown, show);
  else shown.forEach(show);
}

async function browse(steps: readonly Step[], show: (step: Step) => void): Promise<void> {
  const help = `Enter: next step. b: back. ${steps[0]?.step} to ${steps.at(-1)?.step}: jump to that step. q: quit.`;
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
