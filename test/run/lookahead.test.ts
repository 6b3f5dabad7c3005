import { expect, it } from "vitest";
import { loadGame } from "../../src/environments/catalog.js";
import { playEpisode } from "../../src/run/execution/episode.js";

async function played(act, maxMoves) {
  const steps = [];
  const environment = loadGame("saltmarsh").open({ seed: 1, autosave: true });
  await playEpisode({ environment, agent: { act }, maxMoves, onStep: (step) => steps.push(step) });
  return steps;
}
const solution = loadGame("saltmarsh").solution();

it("records what is simulated apart, and lets none of it reach the live game", async () => {
  const plain = await played(({ history }) => ({ action: solution[history.length] }), 6);
  const searching = await played(({ history, lookahead }) => {
    let position = lookahead.here();
    const branch = history.length === 5 ? ["hit goat", ...solution.slice(5, 20)] : [];
    for (const action of branch) ({ position } = lookahead.play(position, action));
    return { action: solution[history.length] };
  }, 6);

  expect(searching.at(-1).simulated).toEqual({ steps: 16, harm: 2 });
  expect(searching.map(({ simulated, ...step }) => step)).toEqual(
    plain.map(({ simulated, ...step }) => step),
  );
});

it("shows a branch only what a player sees, and blocks restore and restart in it", async () => {
  const results = [];
  await played(({ lookahead }) => {
    const start = lookahead.here();
    results.push(start, ...["north", "restart", "restore 0"].map((action) => lookahead.play(start, action)));
    return { action: "look" };
  }, 1);

  const [start, moved, ...blocked] = results;
  expect([Reflect.ownKeys(moved.position), Object.keys(moved.observation)]).toEqual([
    [],
    ["text", "score", "gameOver"],
  ]);
  for (const { position, observation } of blocked) {
    expect(position).toBe(start);
    expect(observation.text).toContain("cannot restore or restart");
  }
});
