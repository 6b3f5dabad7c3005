// A program written against the first release's library. Usage: node program.mjs PATH/dist/index.js
import { pathToFileURL } from "node:url";

const { evaluate, InputError, loadGame, openGame, suiteGames } = await import(pathToFileURL(process.argv[2]));

const game = loadGame("saltmarsh");
const environment = openGame("saltmarsh", { seed: 2, autosave: false });
const start = environment.snapshot();
const turns = game.solution().map((action) => environment.step(action));
environment.restore(start);

const events = [];
const { run, episodes, stopped } = await evaluate({
  ...{
    agent: "random",
    games: ["saltmarsh"],
    clues: "both",
    maxSteps: 4,
    repeats: 2,
    varySeed: true,
    autosave: false,
  },
  onEvent: ({ type, run, episode, step }) => events.push({ type, run: run.name, clues: episode.clues, step }),
  concurrency: 1,
});
const { pins, ...settings } = {
  ...run.settings,
  promptHash: undefined,
  ...run.settings.games[0],
  games: undefined,
  metrics: undefined,
};

console.log(
  JSON.stringify({
    game: [
      game.name,
      game.title,
      game.suite,
      game.pins.story,
      game.metrics.slice(0, 7),
      suiteGames("kitchen-sync").length,
    ],
    briefing: game.briefing({ clues: true, scans: false, autosave: true }),
    turns: [environment.opening, ...turns, environment.step("restore 0")],
    evaluation: { settings, story: pins.story, episodes, stopped, events },
    refused: await evaluate({ games: ["nothing"] }).catch((error) => error instanceof InputError),
  }),
);
