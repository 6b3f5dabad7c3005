// All that the harness itself says to a player of these games.
import type { Fault } from "../../zmachine/machine.js";
import { MAX_ACTION_CHARS, type Refusal } from "./commands.js";
import type { FictionOptions } from "./declarations.js";
import { RULES } from "./versions.js";

export function rules({ autosave, oneCommand }: FictionOptions, scored: boolean): string {
  return [
    `This is a text adventure. Your aim is to finish the game${scored ? ", with as high a score as you can" : ""}.`,
    `Each turn, give one command for the game's parser, of at most ${MAX_ACTION_CHARS} characters. The parser knows short orders such as "north", "take lamp", "examine desk", "put key in box" and "inventory".${oneCommand ? " Several commands on one line are refused." : ""}`,
    restoreRules(autosave),
  ].join("\n");
}

export function restoreRules(autosave: boolean): string {
  return [
    autosave
      ? 'The game is saved at every step. "restore N" returns it to the state shown at step N, as in "restore 12". It costs one step, and you keep all that you have learned.'
      : "The game cannot be saved or restored.",
    `"restart" begins the game again${autosave ? ", and earlier steps can still be restored" : ""}.`,
  ].join("\n");
}

export const CLUES_HEADING = "Clues for the game, which you may use freely:";

const notice = (text: string): string => `[Note: ${text}]`;

/** A turn's text without what the harness added to it. */
export function withoutNotices(text: string): string {
  return text.replace(/^\[Note: .*\]$/gm, "").trim();
}

export const CUT_NOTICE = notice(`Your action was cut to its first ${MAX_ACTION_CHARS} characters.`);

export function gameOverNotice(autosave: boolean): string {
  const choices = autosave ? '"restore N", to return to step N, or "restart"' : '"restart"';
  return notice(`The game is over. All you can do now is ${choices}.`);
}

export const KEY_NOTICE = notice('The game is waiting for one key. Give a character, "space" or "enter".');

const FAULTS: Record<Fault["kind"], string> = {
  loop: "went into an endless loop",
  memory: "crashed: it reached for memory that it does not have",
  stack: "crashed: it called itself without end",
  instruction: "crashed: it came to an instruction that does not exist",
  objects: "crashed: it lost track of where its things are",
  other: "crashed: it did something that is not allowed",
};

export function faultNotice({ kind, message }: Fault, version: number): string {
  const what = version <= RULES.first && kind !== "loop" ? `crashed (${message})` : FAULTS[kind];
  return notice(`This turn was stopped because the story ${what}.`);
}

/** For whoever gave the story, as no player will see it. */
export function unplayable(name: string, fault: Fault | null): string {
  return `${name} cannot be played: before it asked for a command, the story ${fault ? FAULTS[fault.kind] : "ended"}.`;
}

export function noSuchStepNotice(lastStep: number): string {
  return notice(`There is no such step to restore. Choose one from 0 to ${lastStep}. Nothing has changed.`);
}

export function refusalNotice(reason: Refusal, autosave: boolean): string {
  const reasons: Record<Refusal, string> = {
    files: autosave
      ? 'The game is saved for you at every step. To go back, give "restore N" on its own, where N is a step number'
      : "The game cannot be saved or restored",
    quitting: "You cannot quit the game",
    restarting: 'To begin again, give "restart" on its own',
    hints: "The game's built-in hints are switched off",
    terse: "Shorter descriptions are switched off",
    transcripts: "Transcripts are switched off",
    debugging: "Debugging commands are switched off",
    chains: "That is more than one command. Give one at a time",
  };
  return notice(`${reasons[reason]}. No part of your action was played.`);
}
