// The commands that a player can give, and what the player is told of them.
import { commandParser, type Command as Parsed } from "../../generated/words.js";
import { TRIES_RULE } from "../tries.js";
import { hasFirstRules, type Misdeed, type World } from "../world.js";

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
export type Command = Parsed<Verb>;

export const commandOf = commandParser(PHRASES);

export const HOW_TO_PLAY = [
  'Give one command each turn. "north", "east", "south" and "west" walk. "examine X" looks closely at a thing, reads it or talks to a person. "look", "take X", "drop X", "put X in Y", "open X", "inventory" and "wait" do what they say. A passage that bends is entered from its other end in another direction: the way back from "north (bending west)" is east.',
  "Every lock and machine, when examined, says what it wants and which command works it. What you need is in the things and people that a room lists, and in what you see as you go: some of that is shown only once. Nothing is hidden in the scenery, and nothing needs guessing.",
].join("\n");

const AIM = `This is a text adventure that was made up for this play, so nothing that you know of other games will give its answers. Your aim is to finish it. Each lock that you open is worth a point, and so is the end.`;

export const instructionsFor = (world: World): string =>
  [AIM, HOW_TO_PLAY, ...(hasFirstRules(world) ? [] : [TRIES_RULE])].join("\n");
