// Commands that worked, and used a word that the player had no way to know from the game.
import type { Diagnostic, Finding, Played } from "./diagnostics.js";
import type { Briefing } from "./player.js";
import type { Step } from "./record.js";

/** What a family knows of one game's words, for one episode. */
export interface Lexicon {
  briefing: Briefing;
  /** Hears each word as it is first shown. */
  show?(word: string): void;
  /** Whether a word that has not been shown is particular to the game. `command` is all the words typed. */
  isParticular(word: string, command: readonly string[]): boolean;
}

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]+|\d+/g) ?? [];

/** Old parsers read only this many letters, and players cut words shorter still. */
const [SHORTEST_FORM, LONGEST_FORM] = [3, 6];

const singular = (word: string): string => word.replace(/(?<=[a-z]{3})s$/, "");
const formOf = (word: string): string => (/\d/.test(word) ? word : singular(word).slice(0, LONGEST_FORM));

/** A game takes any number, and any topic of talk, so with those only an effect shows that the player was right. */
const MAY_BE_GUESSED = /\d|\b(?:about|for|say|tell|ask|answer|where|what|who)\b|[,"]/i;

/** A parser may know a thing that is elsewhere, and then says only that the player does not have it. */
const NOT_HELD = /^[^.!\n]*\byou(?:'re| are| do)(?:n't| not) (?:even )?(?:have|holding|carrying)\b.*/i;

function worked({ assessment, observation, move }: Step, before: Step): boolean {
  if (assessment.outcome !== "played" || NOT_HELD.test(observation.text)) return false;
  const changed =
    assessment.state !== before.assessment.state || observation.score !== before.observation.score;
  return changed || assessment.notes.length > 0 || !MAY_BE_GUESSED.test(move?.action ?? "");
}

function find({ steps }: Played, lexicon: Lexicon): Finding[] {
  const [shown, forms] = [new Set<string>(), new Set<string>()];
  const show = (text: string): void => {
    for (const word of wordsIn(text)) {
      if (shown.size === shown.add(word).size) continue;
      lexicon.show?.(word);
      forms.add(formOf(word));
      for (let length = SHORTEST_FORM; length <= LONGEST_FORM && !/\d/.test(word); length++)
        forms.add(word.slice(0, length));
    }
  };
  const { title, rules, reminder, manual, handouts } = lexicon.briefing;
  show([title, rules, reminder, manual, ...handouts.map(({ text }) => text)].join(" "));

  /** The forms of the game's words that the player has tried in vain. An echo of one shows nothing. */
  const guessed = new Set<string>();
  return steps.flatMap((step, index) => {
    const before = steps[index - 1];
    const command = wordsIn(step.move?.action ?? "");
    const unshown = [...new Set(command)].filter(
      (word) => !forms.has(formOf(word)) && lexicon.isParticular(word, command),
    );
    const { text } = step.observation;
    if (before && !worked(step, before)) {
      for (const word of unshown) guessed.add(formOf(word));
      // The parser may echo a thing by another of its names.
      const rest = wordsIn(unshown.length > 0 ? text.replace(NOT_HELD, "") : text);
      if (step.assessment.outcome !== "restored")
        show(rest.filter((word) => !guessed.has(formOf(word))).join(" "));
      return [];
    }
    // Each word is marked once.
    show(`${unshown.join(" ")} ${text}`);
    return unshown.length > 0 ? { step: step.step, detail: unshown.join(", ") } : [];
  });
}

/** `lexiconOf` gives null where the game is not at hand. */
export function foreknowledge(lexiconOf: (played: Played) => Lexicon | null): Diagnostic {
  return {
    key: "foreknowledge",
    label: "Foreknowledge",
    definition: "Commands that worked, and used a word of the game's own that the player had not been shown",
    tag: "foreknowledge",
    charted: false,
    find(played) {
      const lexicon = lexiconOf(played);
      return lexicon ? find(played, lexicon) : [];
    },
  };
}
