// Scripted players that exist only to test Rosetta's claims.
import type { Agent } from "../../src/core/agent.js";
import { seededRandom } from "../../src/core/random.js";
import { Dice } from "../../src/environments/generated/dice.js";
import { factsOf } from "../../src/environments/generated/facts.js";
import { fairAgent } from "../../src/environments/generated/fair-agent.js";
import { isCompass } from "../../src/environments/rosetta/atlas.js";
import { Explorer } from "../../src/environments/rosetta/explorer/explorer.js";
import { EFFORT } from "../../src/environments/rosetta/explorer/glossary.js";
import { policyOf } from "../../src/environments/rosetta/explorer/index.js";
import { Notebook } from "../../src/environments/rosetta/explorer/notebook.js";
import { openedFact } from "../../src/environments/rosetta/facts.js";
import { routeCommand, stepsOf } from "../../src/environments/rosetta/planner.js";
import { carried } from "../../src/environments/rosetta/situation.js";

/** The map, the ledger of things and the glossary, as a player might write them. Rooms go by number. */
function notesOf({ atlas, situation, glossary, theories }: Notebook): string {
  const numbers = new Map([...atlas.rooms.keys()].map((name, at) => [name, at + 1]));
  const rooms = [...atlas.rooms.values()].map(({ name, part, colour, landmark, exits, inscriptions }) =>
    [
      `${numbers.get(name)} ${name}/${part} ${colour} ${landmark}`,
      exits
        .map(({ way, to = "", oneWay }) => `${way[0]}${numbers.get(to) ?? "?"}${oneWay ? "!" : ""}`)
        .join(""),
      ...inscriptions.map(({ words }) => words.join(" ")),
      ...(situation.floors.get(name) ?? []).map((thing) => thing.replace(/ marked with an?/, "")),
    ].join(","),
  );
  const words = [...glossary.senses].map(
    ([word, senses]) =>
      `${word} ${senses.map(({ from, candidates }, at) => (at > 0 ? `${from}:` : "") + candidates.join("|")).join(" ")}`,
  );
  const mover = theories.length > 5 ? [] : theories.map(({ mover }) => `${mover?.trait} go ${mover?.to}`);
  return [...rooms, ...words, ...mover, ...carried(situation)].join("\n");
}

/** An explorer that throws away its evidence at each door, and goes on from its notes alone. */
export function noteTaker(seed: number): Agent & { notes(): string } {
  const explorer = new Explorer(Number.POSITIVE_INFINITY, seededRandom(seed));
  const policy = policyOf(explorer);
  const agent = fairAgent(
    () => (facts, step) => {
      const move = policy(facts, step);
      if (facts.some(openedFact.is)) explorer.notebook.condense(EFFORT.passing);
      return move;
    },
    "The notes were not enough.",
  );
  return { ...agent, notes: () => notesOf(explorer.notebook) };
}

/** It reads no word. It explores, moves some things at random, tries the door, and restores if it is refused. */
export function guesser(seed: number): Agent {
  const [notebook, dice] = [new Notebook(), new Dice("guesser", seed)];
  const { atlas } = notebook;
  let step = 0;

  function* explore(): Generator<string> {
    while (!notebook.hasSeenAll) {
      const { at, parts } = notebook.situation;
      const exitOf = (room: string) =>
        atlas.rooms.get(room)?.exits.find((exit) => isCompass(exit.way) && notebook.isUnexplored(exit));
      const route = atlas.route(at, parts, (room) => !!exitOf(room));
      const exit = route && exitOf(route.at(-1)?.to ?? at);
      if (!exit) return;
      yield routeCommand([...route, exit]);
    }
  }

  function* guess(door: string): Generator<string> {
    const { situation } = notebook;
    const rooms = [...atlas.rooms.keys()];
    const things = rooms.flatMap((room) => situation.floors.get(room) ?? []);
    const moved = dice.some(things, dice.between(1, Math.min(6, things.length)));
    const errands = new Map(moved.map((thing) => [thing, dice.pick(rooms)]));
    const steps = stepsOf({ errands, counted: new Set(), approach: [door] }, atlas, situation) ?? [];
    for (const { command } of steps) yield command;
    while (step < notebook.restsUntil) yield "wait";
    yield "open door";
  }

  function* play(): Generator<string> {
    for (;;) {
      yield* explore();
      const [saved, { theories, situation, door }] = [step, notebook];
      yield* guess(door?.[0].room ?? situation.at);
      if (notebook.situation.parts > situation.parts) continue;
      notebook.theories = theories;
      yield `restore ${saved}`;
    }
  }

  const commands = play();
  return {
    act({ history, observation }) {
      step = history.length;
      notebook.read(factsOf(observation), step);
      return { action: commands.next().value };
    },
  };
}
