import { loadGame } from "../../../src/environments/catalog.js";

/** A game after the first `steps` commands of its walkthrough. */
export function at(name, steps = 0, options = {}) {
  const game = loadGame(name);
  const environment = game.open(options);
  const turns = [environment.opening];
  const play = (...actions) => {
    for (const action of actions) turns.push(environment.step(action));
    const { observation, assessment } = turns.at(-1);
    return { ...observation, ...assessment, ...assessment.figures };
  };
  const solution = steps > 0 || game.suite !== "custom" ? game.solution() : [];
  play(...solution.slice(0, steps));
  return { play, turns, environment, solution };
}
