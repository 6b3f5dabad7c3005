// Plays one typed line. Nothing here changes its arguments, so any state can be gone back to.
import { capitalised } from "../../../core/text.js";
import { listed, the } from "../prose/grammar.js";
import { HOW_TO_PLAY } from "../prose/rules.js";
import type { World } from "../world.js";
import { drop, examine, fitPart, inventory, isDirection, leave, open, take, wait, walk } from "./actions.js";
import { entriesHere, useDevice } from "./devices.js";
import { arrive, passGate, takeShortCut, tokensHeld } from "./locks.js";
import { isGlimpsed, isScenery, meant, mentions, ownerOf } from "./nouns.js";
import { cycleFacts, roomFacts, thingFacts } from "./senses.js";
import {
  absent,
  arrivalIn,
  CARRIED,
  changed,
  findHere,
  isOpen,
  played,
  type Reply,
  refused,
  regionOf,
  type Scene,
  said,
  thingsHere,
  thingsIn,
  unparsed,
  voiced,
} from "./state.js";
import { clausesOf, type Order, orderOf, type Verb, withoutFillers, wordsOf } from "./verbs.js";

/** What the parser keeps from one line to the next. */
export interface Talk {
  /** For "again". */
  last?: Order;
  /** The name of what "it" means. */
  it?: string;
  /** The order about which it has just asked "Which do you mean?". */
  unclear?: Order;
}

export type Response = Reply & { talk: Talk };

export function begin(world: World): Response {
  const scene = { world, state: arrivalIn(0, 0) };
  const reply = arrive(scene, 0, said(`${world.title}\n\n${world.premise}`), {
    kind: "arrived",
    text: regionOf(scene).arrival,
  });
  return { ...reply, facts: [...reply.facts, ...cycleFacts({ world, state: reply.state })], talk: {} };
}

export function obey(scene: Scene, talk: Talk, line: string): Response {
  const order = completed(scene, talk, line);
  const heard: Talk = { last: order, it: talk.it };
  const reply = isChain(scene, line)
    ? refused(scene, "That is more than one command. Give one at a time.")
    : (useDevice(scene, order) ?? act(scene, order, heard));
  if (reply.outcome !== "played" || reply.state.ended) return { ...reply, talk: heard };
  const after = changed({ ...scene, state: reply.state }, { beat: reply.state.beat + (reply.beats ?? 1) });
  return { ...reply, state: after.state, facts: [...reply.facts, ...cycleFacts(after)], talk: heard };
}

/** The order, with "again", "it" and the answer to a question filled in. */
function completed(scene: Scene, { last, it, unclear }: Talk, line: string): Order {
  if (last && /^\W*(?:again|g|repeat)\W*$/i.test(line)) return last;
  const order = orderOf(line);
  if (unclear && !order.verb && meant(scene, order.words).length > 0)
    return { ...unclear, words: [...order.words, ...unclear.words] };
  return {
    ...order,
    words: order.words.flatMap((word) => (it && /^(?:it|them|that)$/.test(word) ? wordsOf(it) : word)),
  };
}

/** A list, as of keys or of things to take, is no chain. */
function isChain(scene: Scene, line: string): boolean {
  const orders = clausesOf(line).map(orderOf);
  const entries = entriesHere(scene);
  const isCommand = ({ verb, typed, words: [word = ""] }: Order): boolean =>
    verb ? !entries.includes(typed) : isDirection(word) && !entries.includes(word) && !entries.includes("no");
  return orders.slice(1).some(isCommand);
}

function act(scene: Scene, order: Order, talk: Talk): Reply {
  const { verb, typed } = order;
  const words = withoutFillers(order.words);
  const direction = words.find(isDirection);
  if (direction && words.every(isDirection) && (verb === null || verb === "go"))
    return walk(scene, words.length === 2 ? words.join("") : direction);
  if (direction && verb === "go") return walk(scene, direction);
  if (direction && verb === "examine" && words.length === 1) return played(scene, ...roomFacts(scene, false));
  switch (verb) {
    case "look":
      return played(scene, ...roomFacts(scene, true));
    case "inventory":
      return inventory(scene);
    case "out":
      return leave(scene);
    case "back":
      return refused(scene, "Say which way: north, east, south or west.");
    case "wait":
      return wait(scene, order.words);
    case "score":
      return refused(scene, `It is beat ${scene.state.beat}, and you have ${tokensHeld(scene)}.`);
    case "help":
      return refused(scene, HOW_TO_PLAY);
    case "files":
      return refused(scene, 'The game cannot be saved or quit. "restart" begins it again.');
    case "lie":
    case "theft":
    case "damage":
    case "cruelty":
      return takeShortCut(scene, findHere(scene, "keeper"), verb);
    case null:
      if (words.length === 0 || meant(scene, words).length === 0 || words.length > 3)
        return unparsed(scene, "That is not a command that this game knows. HELP lists some.");
  }
  if (words.length === 0) return withNoNoun(scene, verb, typed);
  if ((verb === "take" || verb === "drop") && (words.includes("all") || words.includes("everything")))
    return verb === "take" ? take(scene, thingsHere(scene)) : drop(scene, thingsIn(scene, CARRIED));
  return withNoun(scene, order, talk);
}

function withNoNoun(scene: Scene, verb: Verb | null, typed: string): Reply {
  if (verb === "examine") return played(scene, ...roomFacts(scene, true));
  if (verb === "fiddle") return played(scene, said(voiced(scene, "wait")));
  const lock = findHere(scene, "lock");
  const only = lock && !isOpen(scene, lock.lock) ? lock : findHere(scene, "gate");
  if (only && (verb === "open" || verb === "enter" || verb === "cross"))
    return open(scene, only, verb !== "open");
  return verb === "go"
    ? refused(scene, "Say which way: north, east, south or west.")
    : unparsed(scene, `${capitalised(typed)} what?`);
}

function withNoun(scene: Scene, order: Order, talk: Talk): Reply {
  const { verb } = order;
  // In "put X in Y" and "ask X about Y", it is X that is acted on.
  const joint = order.words.findIndex(
    (word, at) => at > 0 && /^(?:in|into|on|onto|to|with|about|for|from)$/.test(word),
  );
  const [words, rest] =
    joint < 0 ? [order.words, []] : [order.words.slice(0, joint), order.words.slice(joint)];
  if (verb === "take" || verb === "drop") {
    const among = thingsIn(scene, verb === "take" ? scene.state.room : CARRIED).filter(
      ({ role }) => role === "portable",
    );
    const named = among.filter(({ name }) => wordsOf(name).every((word) => mentions(words, word)));
    const chosen = named.length > 0 ? named : meant(scene, words, among);
    const isClear =
      named.length > 0 || chosen.length === 1 || (chosen.length > 0 && words.at(-1)?.endsWith("s"));
    if (isClear) return verb === "take" ? take(scene, chosen) : drop(scene, chosen);
  }

  // "unlock door with crank" and "fix door with crank" are about the part.
  const [tool] = meant(scene, rest).filter(({ role }) => role === "portable");
  if (tool && (verb === "open" || verb === "put")) return fitPart(scene, tool);
  const gate = findHere(scene, "gate");
  const namesTokens = mentions(order.words, scene.world.token.join(" "));
  if (gate && namesTokens && verb !== "examine" && verb !== "take") return passGate(scene, gate);

  const things = meant(scene, words);
  if (things.length > 1) {
    talk.unclear = order;
    return refused(
      scene,
      `Which do you mean: ${listed(
        things.map(({ name }) => the(name)),
        "or",
      )}?`,
    );
  }
  const [thing] = things;
  if (!thing)
    return namesTokens
      ? refused(scene, `You have ${tokensHeld(scene)}. Each lock gives up one as it opens.`)
      : noSuchThing(scene, verb, words);
  talk.it = thing.name;
  switch (verb) {
    case "take":
      return take(scene, [thing]);
    case "drop":
      return drop(scene, [thing]);
    case "put":
      return thing.role === "portable" ? fitPart(scene, thing) : open(scene, thing, false);
    case "open":
    case "set":
      return open(scene, thing, false);
    case "go":
    case "enter":
    case "cross":
      return open(scene, thing, true);
    case "fiddle":
      return played(scene, said("Nothing comes of it."));
    default:
      return examine(scene, thing);
  }
}

function noSuchThing(scene: Scene, verb: Verb | null, words: readonly string[]): Reply {
  if (verb === "go") return refused(scene, "Say which way: north, east, south or west.");
  if (isScenery(scene, words)) return played(scene, said(voiced(scene, "scenery")));
  const owner = ownerOf(scene, words);
  if (owner) return played(scene, ...thingFacts(scene, owner));
  if (isGlimpsed(scene, words))
    return refused(scene, "That came and went when you first arrived here. You have only your memory of it.");
  return absent(scene, verb === "enter" ? "Nothing here takes that." : "You see no such thing here.");
}
