// The rules of play: a pure function from a state and a command to the next state, and what the player perceives.
import { said } from "../../generated/facts.js";
import { listed } from "../../generated/grammar.js";
import { isNumber, withoutFillers } from "../../generated/words.js";
import { WAYS } from "../atlas.js";
import { openedFact, refusalFact, restingFact, scrapFact } from "../facts.js";
import { truthOf } from "../language/truth.js";
import type { Thing } from "../language/vocabulary.js";
import { carried, lyingHere, opened } from "../situation.js";
import type { World } from "../world.js";
import { type Command, commandOf, isChain } from "./commands.js";
import { handle, thingsNamed } from "./handling.js";
import { HOW_TO_PLAY, REST_STEPS } from "./instructions.js";
import {
  changes,
  doorHere,
  firstState,
  inventory,
  type Response,
  reply,
  roomOf,
  type State,
  view,
} from "./state.js";
import { walk } from "./walking.js";

/** How the next door has been tried so far. Restoring does not take it back. */
export interface Tries {
  refusals: number;
  /** The steps, counting this one, for which it cannot be tried. */
  rest: number;
}

const NO_USE = "That does nothing. Things can only be taken and dropped.";

export function begin(world: World): Response {
  const state = firstState(world);
  return { outcome: "played", state, facts: [said(world.premise), ...view(state, "full")] };
}

export function obey(state: State, line: string, tries: Tries): Response {
  const command = commandOf(line);
  if (isChain(line)) return reply(state, "refused", "Give one command at a time. Nothing has changed.");
  switch (command.verb) {
    case "look":
      return { outcome: "played", state, facts: view(state, "full") };
    case "examine":
      return examine(state, command);
    case "inventory":
      return { outcome: "played", state, facts: [inventory(state)] };
    case "go":
    case "back":
      return walk(state, command);
    case "take":
    case "drop":
      return handle(state, command.verb, line);
    case "open":
      return open(state, command, tries);
    case "wait": {
      const door = tries.rest > 0 ? [restingFact({ rest: tries.rest - 1 })] : [];
      return { outcome: "played", state, facts: [said("Time passes."), ...door] };
    }
    case "score":
      return reply(
        state,
        "played",
        `You have opened ${state.parts - 1} of ${state.world.doors.length} doors.`,
      );
    case "help":
      return reply(state, "played", HOW_TO_PLAY);
    case "speak":
      return reply(state, "played", "Nothing here listens. A sentence is made true by moving things.");
    case "fiddle":
      return reply(state, "played", NO_USE);
    case null:
      return reply(state, "unparsed", 'That is not a command. "help" lists the commands.');
  }
}

const atHand = (state: State, { words }: Command): Thing[] =>
  thingsNamed(state, words, [...lyingHere(state), ...carried(state)]);

function examine(state: State, command: Command): Response {
  const things = atHand(state, command);
  if (things.length > 0) {
    const text = `There is no more to ${listed(things.map((thing) => `the ${thing}`))} than you have seen.`;
    return reply({ ...state, lastNamed: things }, "played", text);
  }
  const { landmark, plaques } = roomOf(state);
  const facts = view(state, "full");
  const inSight = [
    ["room", "here", "it", landmark, ...WAYS],
    plaques.length > 0 && ["plaque", "plaques", "inscription"],
    doorHere(state) && ["door", "inscription"],
    facts.some(scrapFact.is) && ["scrap", "paper", "translation"],
  ].flat();
  return command.words.length === 0 || command.words.some((word) => inSight.includes(word))
    ? { outcome: "played", state, facts }
    : reply(state, "absent", "No such thing is here. Only what a room lists matters.");
}

function open(state: State, command: Command, { refusals, rest }: Tries): Response {
  const { world, atlas, at } = state;
  const door = doorHere(state);
  const doorWords = ["door", "it", "again", "open", "shut", door?.way, world.region.toLowerCase()];
  // A refusal is costly, so only a plain order tries the door.
  if (withoutFillers(command.words).some((word) => !doorWords.includes(word) && !isNumber(word))) {
    if (atHand(state, command).length > 0) return reply(state, "played", NO_USE);
    if (door) return reply(state, "unparsed", 'To try the door, give "open door".');
  }
  if (!door) return reply(state, "absent", "There is no shut door here.");
  if (rest > 0) return { outcome: "refused", state, facts: [restingFact({ rest: rest - 1 })] };
  if (!door.clauses.every((clause) => truthOf(clause, atlas, state) === true))
    return { outcome: "played", state, facts: [refusalFact({ rest: REST_STEPS * (refusals + 1) })] };

  const [situation, moved] = opened(state, atlas, world.mover);
  const next = { ...state, ...situation, disturbed: state.disturbed.union(moved).delete(at) };
  if (next.parts > world.doors.length) return reply(next, "played", world.ending);
  const opening = openedFact({ way: door.way, noise: moved.length > 0 ? world.mover?.noise : undefined });
  const seen = moved.includes(at) ? view(next, "brief") : changes(state, next);
  return { outcome: "played", state: next, facts: [opening, ...seen] };
}
