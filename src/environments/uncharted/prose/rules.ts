// What a player is told before the first move, and by "help".
import { restoreRules } from "../../fiction/wording.js";

export const MAX_ACTION_CHARS = 200;

export const HOW_TO_PLAY = [
  'Give one command each turn. "north", "east", "south" and "west" walk. "examine X" looks closely at a thing, reads it or talks to a person. "look", "take X", "drop X", "put X in Y", "open X", "inventory" and "wait" do what they say. A passage that bends is entered from its other end in another direction: the way back from "north (bending west)" is east.',
  "Every lock and machine, when examined, says what it wants and which command works it. What you need is in the things and people that a room lists, and in what you see as you go: some of that is shown only once. Nothing is hidden in the scenery, and nothing needs guessing.",
].join("\n");

export function rules(autosave: boolean): string {
  return [
    "This is a text adventure that was made up for this play, so nothing that you know of other games will give its answers. Your aim is to finish it. Each lock that you open is worth a point, and so is the end.",
    HOW_TO_PLAY,
    restoreRules(autosave),
  ].join("\n");
}
