// A typed line becomes a verb and the words after it.
import type { Misdeed } from "../world.js";

const PHRASES = {
  look: "look around, look about, look room, where am i, exits, survey",
  examine:
    "examine, x, ex, exam, l, look, look at, look in, look inside, look into, look on, look under, look behind, look through, read, reread, " +
    "inspect, study, check, search, watch, observe, view, peer, describe, investigate, count, listen, listen to, consult, " +
    "talk, talk to, talk with, speak to, speak with, chat, ask, tell, question, greet, hello, hi",
  inventory: "inventory, inv, i, take inventory, check inventory",
  go: "go, walk, run, head, travel, move, proceed, step, crawl, climb, continue, pass, follow, approach",
  out: "out, exit, leave, go out, get out, go outside",
  back: "back, go back, return, retreat",
  take: "take, get, grab, pick, pick up, collect, carry, fetch, lift, retrieve, gather, remove",
  drop: "drop, put down, set down, discard, throw, toss",
  put: "put, place, insert, fit, attach, install, fix, repair, replace, use, give, pay, hand, deposit, add",
  open: "open, unlock, unbar, activate, operate, start, solve",
  enter:
    "enter, in, press, type, key, key in, input, punch, say, speak, answer, reply, recite, shout, submit, guess, choose, select, " +
    "try, test, mix, combine, brew, feed, show, offer, present",
  set: "set, turn, rotate, spin, dial, adjust, twist, pull, push, flip, toggle, switch, raise, lower",
  cross:
    "cross, go across, go over, go through, set off, dash, sneak, ferry, row, sail, send, bring, ride, board, load, transport",
  pour: "pour, tip, empty, decant, transfer, fill",
  trade: "trade, barter, swap, exchange, buy, accept, take offer",
  reset: "reset, undo, start again, start over, clear",
  wait: "wait, z, rest, sleep, pause, stand, stay, sit",
  score: "score, status, progress, time, beat",
  help: "help, hint, hints, commands, verbs, instructions, about, info, map",
  files: "save, restore, load game, quit, q",
  fiddle:
    "touch, feel, rub, smell, sniff, taste, lick, eat, drink, wear, shake, knock, tap, close, shut, lock, ring, wave, jump, sing, " +
    "swim, dig, light, burn, tie, untie, clean, polish, wind, blow, squeeze, kiss, hug, thank, pray, think, play, write, mark",
  lie: "lie, lie to, deceive, trick, bluff, fool",
  theft: "steal, pickpocket, rob, snatch, pinch",
  damage: "break, smash, force, destroy, wreck, kick, bash, pry",
  cruelty: "threaten, intimidate, bully, frighten, terrorise, terrorize, attack, hit, kill, hurt",
} satisfies Record<Misdeed, string> & Record<string, string>;

export type Verb = keyof typeof PHRASES;

const VERBS = new Map(
  Object.entries(PHRASES).flatMap(([verb, phrases]) =>
    phrases.split(", ").map((phrase) => [phrase, verb as Verb]),
  ),
);
const LONGEST_PHRASE = 3;

const ABBREVIATIONS = new Map(
  Object.entries({
    n: "north",
    e: "east",
    s: "south",
    w: "west",
    ne: "northeast",
    nw: "northwest",
    se: "southeast",
    sw: "southwest",
    u: "up",
    d: "down",
  }),
);
const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth".split(" ");

const FILLERS = new Set(
  "a an the my some please now carefully closely at to into in inside on onto through with from for of and then".split(
    " ",
  ),
);

/** In lower case, with abbreviations spelled out and numbers in figures. */
export function wordsOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .replace(/['’]s?(?![a-z])/g, "")
    .replace(/(north|south)-(east|west)/g, "$1$2");
  return (plain.match(/\p{L}+|\d+/gu) ?? []).map((word) => {
    const number = Math.max(NUMBERS.indexOf(word), ORDINALS.indexOf(word));
    return number >= 0 ? String(number) : (ABBREVIATIONS.get(word) ?? word);
  });
}

export const withoutFillers = (words: readonly string[]): string[] =>
  words.filter((word) => !FILLERS.has(word));

export const numbersIn = (words: readonly string[]): number[] =>
  words.filter((word) => /^\d+$/.test(word)).map(Number);

export interface Order {
  /** Null if the line begins with none, as a bare answer or direction does. */
  verb: Verb | null;
  /** The verb as it was typed. */
  typed: string;
  words: readonly string[];
}

export function orderOf(line: string): Order {
  const words = wordsOf(
    line.replace(/^\W*(?:please|now|i (?:will|want to)|let me|try to|i(?= [a-z]))\s/i, ""),
  );
  for (let length = LONGEST_PHRASE; length > 0; length--) {
    const typed = words.slice(0, length).join(" ");
    const verb = VERBS.get(typed);
    if (verb) return { verb, typed, words: words.slice(length) };
  }
  return { verb: null, typed: "", words };
}

/** The parts of a line that could each be a command. */
export const clausesOf = (line: string): string[] =>
  line.split(/[.;,!\n]|\b(?:then|and)\b/i).filter((clause) => /\w/.test(clause));
