import type { Command } from "commander";
import type { Figures, Game, Turn } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { readLines } from "../../core/files.js";
import { figureWords, type Metrics } from "../../core/metrics.js";
import { plural } from "../../core/text.js";
import { familyOfGame, loadGame } from "../../environments/catalog.js";
import { kitchen, kitchenGameFromFiles } from "../../environments/kitchen/index.js";
import { readOptions, runOptions } from "../../run/setup/options.js";
import { readGameOptions } from "../../run/setup/settings.js";
import { familyOptions, seedOption } from "../game-options.js";
import { keyboard } from "../human.js";
import { given, jsonOption } from "../options.js";
import { print, printJson, tell } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Begin";

interface PlayOptions {
  commands?: string;
  domain?: string;
  problem?: string;
  manual?: boolean;
  json?: boolean;
}

const SHOWN_METRICS = 3;

export function define(command: Command): void {
  command
    .description("play a game at the terminal or from a file; nothing is recorded")
    .argument("<game>", 'a game\'s name or path, or "kitchen" with --domain and --problem')
    .option("--commands <file>", "play the commands in a file, one per line")
    .option("--manual", "print the rules and the manual first")
    .option("--domain <file>", "a kitchen domain, in Robotouille's format")
    .option("--problem <file>", "a kitchen problem, in Robotouille's format")
    .addOption(seedOption());
  familyOptions(command)
    .addOption(jsonOption())
    .action((name: string) => play(name, given(command)));
}

function chosenGame(name: string, { domain, problem }: PlayOptions): Game {
  if (name === "kitchen" && domain && problem) return kitchenGameFromFiles(domain, problem);
  if (name !== "kitchen" && !domain && !problem) return loadGame(name);
  throw new InputError(
    "`play kitchen`, --domain and --problem go together. `textquests games --suite kitchen-sync` lists ready-made ones.",
  );
}

async function play(
  name: string,
  { commands: file, domain, problem, manual, json, ...flags }: PlayOptions,
): Promise<void> {
  const game = chosenGame(name, { domain, problem });
  const family = domain ? kitchen : familyOfGame(name);
  const { seed, options: asked = {} } = readOptions(runOptions, flags, "play");
  const { options, modes } = readGameOptions([family], asked);
  const setup = {
    ...options,
    ...Object.fromEntries(modes.filter(Boolean).map((mode) => [mode, true])),
    seed,
  };
  const commands = file === undefined ? undefined : readLines(file);
  const environment = game.open(setup);
  let turn = environment.opening;
  let step = 0;

  const show = (action: string | null): void => {
    if (json) printJson(turnJson(step, action, turn, environment.unstoppedFigures?.()));
    else
      print(commands && action !== null ? `\n> ${action}\n${turn.observation.text}` : turn.observation.text);
  };
  const act = (action: string): void => {
    turn = environment.step(action);
    step++;
    show(action);
  };

  if (manual) {
    const briefing = game.briefing(setup);
    tell(
      `${[briefing.rules, briefing.manual, ...briefing.handouts.map(({ text }) => text)].filter(Boolean).join("\n\n")}\n`,
    );
  }
  show(null);
  if (commands) commands.forEach(act);
  else {
    if (process.stdin.isTTY) tell("\n(Ctrl-D leaves the game. --manual prints its rules and manual.)");
    const { next } = keyboard();
    for (;;) {
      const line = await next(step, turn.observation);
      if (line === null) break;
      act(line);
    }
  }
  if (!json) tell(`\n${closingLine(family.metrics, turn.assessment.figures, turn.observation.score, step)}`);
}

function closingLine(metrics: Metrics, figures: Figures, score: number, steps: number): string {
  const shown = Object.entries(metrics)
    .filter(([name]) => name in figures)
    .slice(0, SHOWN_METRICS);
  const words = shown.map(
    ([name, metric]) => `${metric.label.toLowerCase()} ${figureWords(metric, figures[name])}`,
  );
  return `${[`Score ${score}`, ...words].join(", ")}, after ${plural(steps, "step")}`;
}

function turnJson(
  step: number,
  action: string | null,
  { observation, assessment }: Turn,
  unstopped?: Figures,
): object {
  const { text, score, gameOver, validActions } = observation;
  const { figures, milestones = [], outcome, verdict, notes } = assessment;
  return {
    step,
    action,
    observation: text,
    score,
    ...figures,
    ...unstopped,
    gameOver,
    milestones,
    won: verdict === "won",
    outcome,
    labels: notes.filter(({ kind }) => kind === "label").map(({ id }) => id),
    validActions,
  };
}
