// A program that follows the manual of the last release. Usage: node program.mjs PATH/dist/index.js
import { pathToFileURL } from "node:url";

const library = await import(pathToFileURL(process.argv[2]));
const { evaluate, InputError, leaderboard, loadGame, openGame, show, suiteGames, verify } = library;

const game = loadGame("saltmarsh");
const environment = openGame("saltmarsh", { seed: 2, autosave: false });
const start = environment.snapshot();
const shown = ({ observation, assessment: { outcome, figures, place } }) => ({
  observation,
  assessment: { outcome, figures, place: place.name },
});
const turns = game.solution().map((action) => shown(environment.step(action)));
environment.restore(start);

const events = [];
const briefings = [];
const { episodes, stopped } = await evaluate({
  name: "mine",
  agent: ({ briefing }) => {
    briefings.push(briefing.clues);
    return { act: () => ({ action: "north" }) };
  },
  ...{ games: ["saltmarsh"], clues: "both", maxSteps: 4, repeats: 2, varySeed: true, autosave: false },
  onEvent: ({ type, run, episode }) => events.push({ type, run: run.name, game: episode.game }),
  concurrency: 1,
});

console.log(
  JSON.stringify({
    exports: Object.fromEntries(Object.entries(library).map(([name, value]) => [name, typeof value])),
    game: [game.name, game.title, game.suite, suiteGames("kitchen-sync").length],
    briefing: game.briefing({ clues: true }),
    turns: [shown(environment.opening), ...turns, shown(environment.step("restore 0"))],
    evaluation: { endings: episodes.map(({ ending }) => ending), stopped, events, briefings },
    read: [(await show("mine")).episodes.length, (await verify("mine")).verified],
    boards: (await leaderboard({ runs: ["mine"] })).boards.length,
    refused: await evaluate({ games: ["nothing"] }).catch((error) => error instanceof InputError),
  }),
);
