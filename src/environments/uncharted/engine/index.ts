// Reads one typed line, and plays it.
import { capitalised } from "../../../core/text.js";
import { factsText, said } from "../../generated/facts.js";
import { listed } from "../../generated/grammar.js";
import { clausesOf, isDirection, mentions, withoutFillers, wordsOf } from "../../generated/words.js";
import { mechanismOf } from "../mechanisms/index.js";
import { hasFirstRules, type Thing, type World } from "../world.js";
import type { Result } from "./actions.js";
import * as actions from "./actions.js";
import { allMeant, isOnlyNamed, meant } from "./nouns.js";
import { rephrased, withoutAsides } from "./phrasing.js";
import { absent, CARRIED, played, type Reply, refused, type Scene, type State, unparsed } from "./scene.js";
import { beatFacts, devicesAmong, roomFacts, thingFacts } from "./senses.js";
import { type Command, commandOf, HOW_TO_PLAY, type Verb } from "./verbs.js";

/** What the parser keeps from one line to the next. */
export interface ParserContext {
  /** The command that "again" repeats. */
  last?: Command;
  /** The name of the thing that "it" means. */
  it?: string;
  /** The command about which the parser has just asked "Which do you mean?". */
  unclear?: Command;
}

export interface Response extends Reply, Pick<Result, "attempt" | "examined"> {
  state: State;
  context: ParserContext;
}

export function begin(world: World): Response {
  const scene = actions.firstScene(world, 0);
  const { outcome, facts, after = scene } = actions.enterRegion(scene, `${world.title}\n\n${world.premise}`);
  return { outcome, facts: [...facts, ...beatFacts(after)], state: after.state, context: {} };
}

export function obey(scene: Scene, previous: ParserContext, line: string): Response {
  const isFirst = hasFirstRules(scene.world);
  const plain = isFirst ? line : withoutAsides(line);
  const typed = completed(scene, previous, plain);
  const command = isFirst ? typed : rephrased(scene, typed);
  const context: ParserContext = { last: command, it: previous.it };
  const { after = scene, beats = 1, ...result } = dispatch(scene, plain, command, context);
  if (result.outcome !== "played" || after.state.ended) return { ...result, state: after.state, context };
  const later = after.with({ beat: after.state.beat + beats });
  return { ...result, facts: [...result.facts, ...beatFacts(later)], state: later.state, context };
}

/** Fills in "again", "it" and the answer to "Which do you mean?". */
function completed(scene: Scene, { last, it, unclear }: ParserContext, line: string): Command {
  if (last && /^\W*(?:again|g|repeat)\W*$/i.test(line)) return last;
  const { verb, typed, words } = commandOf(line);
  if (unclear && !verb && meant(scene, words).length > 0)
    return { ...unclear, words: [...words, ...unclear.words] };
  const filled = words.flatMap((word) => (it && /^(?:it|them|that)$/.test(word) ? wordsOf(it) : word));
  return { verb, typed, words: filled };
}

/** A list of things or of a device's entries is no chain. Where "no" is an entry, "n" is not a direction. */
function isChain(line: string, entries: readonly string[] = []): boolean {
  const isCommand = ({ verb, typed, words: [word = ""] }: Command): boolean =>
    verb ? !entries.includes(typed) : isDirection(word) && !entries.includes(word) && !entries.includes("no");
  return clausesOf(line).slice(1).map(commandOf).some(isCommand);
}

/** The room's device has the first say. A room has one at most that takes commands. */
function dispatch(scene: Scene, line: string, command: Command, context: ParserContext): Result {
  const working = scene.here.filter((thing) => !scene.lockOf(thing)?.isOpen);
  const found = devicesAmong(scene, working).find(({ device }) => device.obey);
  if (isChain(line, found?.device.entries?.(found.lock, found.thing)))
    return refused("That is more than one command. Give one at a time.");
  const effect = found?.device.obey?.(found.lock, command, found.thing);
  return found && effect ? actions.work(found.lock, found.thing, effect) : act(scene, command, context);
}

function act(scene: Scene, command: Command, context: ParserContext): Result {
  const { verb, typed } = command;
  const words = withoutFillers(command.words);
  const direction = words.find(isDirection);
  if (direction && words.every(isDirection) && (verb === null || verb === "go"))
    return actions.walk(scene, words.length === 2 ? words.join("") : direction);
  if (direction && verb === "go") return actions.walk(scene, direction);
  if (direction && verb === "examine" && words.length === 1) return played(...roomFacts(scene, false));
  switch (verb) {
    case "look":
      return played(...roomFacts(scene, true));
    case "inventory":
      return actions.inventory(scene);
    case "out":
      return actions.moveInside(scene, "out") ?? actions.WHICH_WAY;
    case "back":
      return actions.WHICH_WAY;
    case "wait":
      return actions.wait(scene, command.words);
    case "score":
      return aside(scene, `It is beat ${scene.state.beat}, and you have ${actions.tokensHeld(scene)}.`);
    case "help":
      return aside(scene, HOW_TO_PLAY);
    case "files":
      return refused('The game cannot be saved or quit. "restart" begins it again.');
    case "lie":
    case "theft":
    case "damage":
    case "cruelty":
      return actions.takeShortCut(scene, verb);
    case null:
      if (!isBareNoun(scene, words))
        return unparsed("That is not a command that this game knows. HELP lists some.");
  }
  if (words.length === 0) return withNoNoun(scene, verb, typed);
  const isAll = words.includes("all") || words.includes("everything");
  if (isAll && verb === "take") return actions.take(scene, allMeant(scene, words, scene.here));
  if (isAll && verb === "drop") return actions.drop(scene, allMeant(scene, words, scene.thingsIn(CARRIED)));
  return withNoun(scene, command, context);
}

/** An answer that takes no time. The first rules counted it as a refusal. */
const aside = ({ world }: Scene, text: string): Result =>
  hasFirstRules(world) ? refused(text) : { ...played(said(text)), beats: 0 };

/** The first rules also took an unknown verb before a noun. */
function isBareNoun(scene: Scene, words: readonly string[]): boolean {
  const things = meant(scene, words);
  if (hasFirstRules(scene.world)) return things.length > 0 && words.length <= 3;
  return things.some((thing) => isOnlyNamed(thing, words));
}

function withNoNoun(scene: Scene, verb: Verb | null, typed: string): Result {
  if (verb === "examine") return played(...roomFacts(scene, true));
  if (verb === "fiddle") return played(said(scene.voiced("wait")));
  const lock = scene.find("lock");
  const only = lock && !scene.lock(lock.lock).isOpen ? lock : scene.find("gate");
  if (only && (verb === "open" || verb === "enter" || verb === "cross"))
    return actions.open(scene, only, verb !== "open");
  return verb === "go" ? actions.WHICH_WAY : unparsed(`${capitalised(typed)} what?`);
}

const isPortable = ({ role }: Thing): boolean => role === "portable";
const isPreposition = (word: string): boolean => /^(?:in|into|on|onto|to|with|about|for|from)$/.test(word);

function withNoun(scene: Scene, command: Command, context: ParserContext): Result {
  const { verb, words: all } = command;
  // In "put X in Y" and "ask X about Y", it is X that is acted on.
  const joint = all.findIndex((word, at) => at > 0 && isPreposition(word));
  const [words, rest] = joint < 0 ? [all, []] : [all.slice(0, joint), all.slice(joint)];
  const handle = verb === "take" ? actions.take : verb === "drop" && actions.drop;
  if (handle) {
    const among = (verb === "take" ? scene.here : scene.thingsIn(CARRIED)).filter(isPortable);
    const named = among.filter(({ name }) => wordsOf(name).every((word) => mentions(words, word)));
    const chosen = named.length > 0 ? named : meant(scene, words, among);
    const isPlural = chosen.length > 0 && words.at(-1)?.endsWith("s");
    if (named.length > 0 || chosen.length === 1 || isPlural) return handle(scene, chosen);
  }

  const needsBoth = !hasFirstRules(scene.world) && verb !== "examine" && withoutFillers(rest).length > 0;
  if (needsBoth && !isPresent(scene, rest)) return absent("You see no such thing here.");
  // "unlock door with crank" and "fix door with crank" are about the part.
  const tool = meant(scene, rest).find(isPortable);
  if (tool && (verb === "open" || verb === "put")) return actions.fitPart(scene, tool);
  const gate = scene.find("gate");
  const namesTokens = mentions(all, scene.world.token.join(" "));
  if (gate && namesTokens && verb !== "examine" && verb !== "take") return actions.passGate(scene, gate);

  const things = meant(scene, words);
  const [thing] = things;
  if (!thing && namesTokens)
    return refused(`You have ${actions.tokensHeld(scene)}. Each lock gives up one as it opens.`);
  if (!thing) return withNoSuchThing(scene, verb, words);
  if (things.length > 1) {
    context.unclear = command;
    return refused(`Which do you mean: ${listed(actions.namesOf(things), "or")}?`);
  }
  context.it = thing.name;
  if (handle) return handle(scene, things);
  if (verb === "put" && isPortable(thing)) return actions.fitPart(scene, thing);
  if (verb === "put" || verb === "open" || verb === "set") return actions.open(scene, thing, false);
  if (verb === "go" || verb === "enter" || verb === "cross") return actions.open(scene, thing, true);
  return verb === "fiddle" ? played(said("Nothing comes of it.")) : actions.examine(scene, thing);
}

const SURROUNDINGS = "room floor ground wall ceiling sky air passage way me myself self";

function isScenery({ room, region, world }: Scene, words: readonly string[]): boolean {
  const around = [room.name, room.description, region.arrival, world.voice.wait, world.voice.scenery];
  return mentions(words, `${around.flat().join(" ")} ${SURROUNDINGS}`);
}

/** It goes by the noun, since "brass key" would otherwise pass for the brass door. */
function isPresent(scene: Scene, words: readonly string[]): boolean {
  const noun = withoutFillers(words).slice(-1);
  return (
    meant(scene, noun).length > 0 || mentions(noun, scene.world.token.join(" ")) || isScenery(scene, noun)
  );
}

/** A player may name anything that the text has mentioned, so the reply depends on where it was mentioned. */
function withNoSuchThing(scene: Scene, verb: Verb | null, words: readonly string[]): Reply {
  if (verb === "go") return actions.WHICH_WAY;
  if (isScenery(scene, words)) return played(said(scene.voiced("scenery")));
  for (const { lock, thing } of devicesAmong(scene, scene.here)) {
    const facts = thingFacts(scene, thing);
    const aliases = mechanismOf(lock).aliases?.(lock.puzzle) ?? [];
    if (mentions(withoutFillers(words).slice(-1), [factsText(facts), ...aliases].join(" ")))
      return played(...facts);
  }
  if (mentions(words, factsText(scene.room.glimpses)))
    return refused("That came and went when you first arrived here. You have only your memory of it.");
  return absent(verb === "enter" ? "Nothing here takes that." : "You see no such thing here.");
}
