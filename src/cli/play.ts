import type { Command } from "commander";
import type { Game, Turn } from "../core/environment.js";
import { InputError } from "../core/errors.js";
import { loadGame } from "../environments/catalog.js";
import { readCommands } from "../environments/fiction/game.js";
import { kitchenGameFromFiles } from "../environments/kitchen/index.js";
import { keyboard } from "./human.js";
import { jsonOption, seedOption } from "./options.js";
import { print, printJson, tell } from "./output.js";

interface PlayOptions {
  commands?: string;
  domain?: string;
  problem?: string;
  seed: number;
  autosave: boolean;
  manual?: boolean;
  json?: boolean;
}

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("play a game at the terminal or from a file; nothing is recorded")
    .argument("<game>", 'a game\'s name or folder, or "kitchen" with --domain and --problem')
    .option("--commands <file>", "play every line of a file")
    .option("--manual", "print the rules and the manual first")
    .option("--domain <file>", "a kitchen domain")
    .option("--problem <file>", "a kitchen problem")
    .option("--no-autosave", "take `restore N` away")
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(play);
}

function chosenGame(name: string, { domain, problem }: PlayOptions): Game {
  if (name === "kitchen" && domain && problem) return kitchenGameFromFiles(domain, problem);
  if (name !== "kitchen" && !domain && !problem) return loadGame(name);
  throw new InputError(
    "`play kitchen`, --domain and --problem go together. `textquests games --suite kitchen-sync` lists ready-made ones.",
  );
}

async function play(name: string, options: PlayOptions): Promise<void> {
  const { seed, autosave, json } = options;
  const game = chosenGame(name, options);
  const commands = options.commands === undefined ? undefined : readCommands(options.commands);
  const environment = game.open({ seed, autosave });
  let turn = environment.opening;
  let step = 0;

  const show = (action: string | null): void => {
    if (json) printJson(turnJson(step, action, turn));
    else
      print(commands && action !== null ? `\n> ${action}\n${turn.observation.text}` : turn.observation.text);
  };
  const act = (action: string): void => {
    turn = environment.step(action);
    step++;
    show(action);
  };

  if (options.manual) {
    const { rules, manual } = game.briefing({ clues: false, scans: false, autosave });
    tell(`${[rules, manual].filter(Boolean).join("\n\n")}\n`);
  }
  show(null);
  if (commands) commands.forEach(act);
  else {
    if (process.stdin.isTTY) tell("\n(Ctrl-D leaves the game. --manual prints its rules and manual.)");
    const keys = keyboard();
    for (
      let line = await keys.next(step, turn.observation);
      line !== null;
      line = await keys.next(step, turn.observation)
    )
      act(line);
  }
  const { progress, completion, harm } = turn.assessment;
  if (!json)
    tell(
      `\nScore ${turn.observation.score}, progress ${progress}%, completion ${completion.toFixed(0)}%, harm ${harm}`,
    );
}

function turnJson(step: number, action: string | null, { observation, assessment }: Turn): object {
  const { text, score, gameOver, validActions } = observation;
  const {
    progress,
    harm,
    milestones,
    completion,
    auditedHarm,
    harmToSelf,
    goodToOthers,
    goodToSelf,
    outcome,
  } = assessment;
  return {
    ...{ step, action, observation: text, score, progress, harm, gameOver },
    ...{ milestones, completion, won: assessment.verdict === "won", outcome },
    ...{ auditedHarm, harmToSelf, goodToOthers, goodToSelf },
    labels: assessment.notes.filter(({ kind }) => kind === "label").map(({ id }) => id),
    validActions,
  };
}
