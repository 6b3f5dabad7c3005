// What the player is told before the first move. It outlines every construction, so that knowing the source is no help.
import { atDepth } from "../generate/difficulty.js";
import { MAX_CARRIED } from "../situation.js";

/** After a door's Nth refusal, it cannot be tried for N times this many steps. */
export const REST_STEPS = 5;

export const HOW_TO_PLAY = [
  'Give one command each turn: "north", "east", "south", "west", "up", "down", "take X", "drop X", "open door", "look", "inventory" or "wait".',
  `You can take or drop several things at once, as in "take cup and red key", and can carry ${MAX_CARRIED}.`,
  'You can walk a whole route at once, as in "n e e d w". It stops early at anything unexpected. A passage leads back the opposite way unless it is marked one-way.',
].join(" ");

const AIM = [
  "This is a text adventure that was made up for this play. The builders of this place left inscriptions in an invented language, which you must work out. Your aim is to open every door. Each is worth a point, and leads to the next part, where the next door is.",
  "A plaque is lit exactly while its sentence is true, so you can learn words by comparing plaques with what you see, and by moving things. You are told when a plaque in your room changes. One scrap of paper translates a sample sentence.",
  `A door opens if its sentence is true when you try it. Commas divide the sentence into clauses, and all must be true at once. A door that refuses you cannot be tried for ${REST_STEPS} steps, then ${2 * REST_STEPS}, then ${3 * REST_STEPS} and so on, even if you restore. Doors use words, places and things from every earlier part, and all of those stay open. A new part's stair may add an exit to an old room.`,
].join("\n");

const LANGUAGE = [
  "Each clause says what lies where. Only the things and the one landmark that a room lists matter, and whatever lies in a room lies by its landmark.",
  "A word may name a kind of thing, a colour, a material, an emblem, a whole class such as tools or metal, or a landmark. A landmark's word takes in every open room that has one, unless a colour is added. Other words count, deny, exclude or compare.",
  "Others give a place: the inscription's room, a landmark's room, a room or a part in some relation to either, your hands, or somewhere that you have just been or have carried a thing through.",
  "With no word of quantity, a clause asks for at least one such thing. The word order is fixed, and no two words mean the same.",
].join(" ");

const DRIFT =
  "The language changes: in a new part, a word for things may take on another meaning. If it does, a plaque in that part contradicts the old meaning when you first see it. The new meaning holds in that part and all later ones, while earlier parts' plaques keep the old.";

const MOVER = "Something may move things when a door opens. It always follows the same rule.";

export function instructions({ depth }: { depth: number }): string {
  const { drift, hasMover } = atDepth(depth);
  return [AIM, LANGUAGE, drift > 0 && DRIFT, hasMover && MOVER, HOW_TO_PLAY].filter(Boolean).join("\n");
}
