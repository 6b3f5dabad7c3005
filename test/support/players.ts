// Scripted models for the loopback server. They answer from the request alone, so a resume gets the same replies.
import { deriveSeed, pick, seededRandom } from "../../src/core/random.js";
import { loadGame } from "../../src/environments/catalog.js";
import type { FakeRequest } from "./fake-provider.js";

export const reply = (action: string, reasoning = "It seems worth a try.") =>
  JSON.stringify({ reasoning, action });

export const stepOf = ({ messages }: FakeRequest) =>
  Number(messages.findLast(({ text }) => text.startsWith("Step "))?.text.match(/^Step (\d+)\./)?.[1]);

export const WANDERING = [
  "look",
  "north",
  "south",
  "east",
  "west",
  "up",
  "down",
  "inventory",
  "take all",
  "wait",
  "examine me",
];

/** Plays each game's walkthrough for `steps` steps, then wanders. It knows a game by its opening text. */
export function walkthroughPlayer(
  names: readonly string[],
  { steps = Infinity, reasoning = undefined as string | undefined } = {},
) {
  const games = names.map((name) => {
    const game = loadGame(name);
    return {
      name,
      opening: game.open({ seed: 1, autosave: true }).opening.observation.text,
      solution: game.solution(),
    };
  });
  const gameOf = ({ messages }: FakeRequest) => {
    const first = messages.find(({ role }) => role === "user")?.text ?? "";
    return games.find(({ opening }) => first.includes(opening));
  };
  const respond = (request: FakeRequest) => {
    const [game, step] = [gameOf(request), stepOf(request)];
    if (step < steps && game?.solution[step]) return reply(game.solution[step], reasoning);
    if (request.messages.at(-1)?.text.includes("The game is over"))
      return reply(`restore ${Math.max(0, step - 5)}`, reasoning);
    return reply(pick(WANDERING, seededRandom(deriveSeed(game?.name ?? "", step))), reasoning);
  };
  return Object.assign(respond, { gameOf });
}
