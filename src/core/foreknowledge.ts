// Finds successful commands with a word that the game had not yet shown: evidence that the player memorised the game.
import type { Diagnostic, Finding, Played } from "./diagnostics.js";
import type { Briefing } from "./player.js";
import type { Step } from "./record.js";

/** One game's vocabulary, for one episode. */
export interface Lexicon {
  briefing: Briefing;
  /** Called when a word is first shown. */
  show?(word: string): void;
  /** Whether an unseen word is specific to the game. `command` is all the words typed. */
  isParticular(word: string, command: readonly string[]): boolean;
}

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]+|\d+/g) ?? [];

/** Old parsers read only a word's first six letters, and players abbreviate further. */
const SHORTEST_FORM = 3;
const LONGEST_FORM = 6;

const singular = (word: string): string => word.replace(/(?<=[a-z]{3})s$/, "");
const formOf = (word: string): string => (/\d/.test(word) ? word : singular(word).slice(0, LONGEST_FORM));

/** Games accept any number or conversation topic, so these commands count only if they had an effect. */
const MAY_BE_GUESSED = /\d|\b(?:about|for|say|tell|ask|answer|where|what|who)\b|[,"]/i;

/** Parsers recognise objects that are elsewhere, and reply only that the player is not holding them. */
const NOT_HELD = /^[^.!\n]*\byou(?:'re| are| do)(?:n't| not) (?:even )?(?:have|holding|carrying)\b.*/i;

function worked({ assessment, observation, move }: Step, before: Step): boolean {
  if (assessment.outcome !== "played" || NOT_HELD.test(observation.text)) return false;
  const changed =
    assessment.state !== before.assessment.state || observation.score !== before.observation.score;
  return changed || assessment.notes.length > 0 || !MAY_BE_GUESSED.test(move?.action ?? "");
}

function find({ steps }: Played, lexicon: Lexicon): Finding[] {
  const shown = new Set<string>();
  const forms = new Set<string>();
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

  /** Words from failed commands. The parser's echo of one does not count as showing it. */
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
      // The parser may echo an object under a synonym.
      const rest = wordsIn(unshown.length > 0 ? text.replace(NOT_HELD, "") : text);
      if (step.assessment.outcome !== "restored")
        show(rest.filter((word) => !guessed.has(formOf(word))).join(" "));
      return [];
    }
    show(`${unshown.join(" ")} ${text}`);
    return unshown.length > 0 ? { step: step.step, detail: unshown.join(", ") } : [];
  });
}

/** `lexiconOf` returns null if the game is not installed. */
export function foreknowledge(lexiconOf: (played: Played) => Lexicon | null): Diagnostic {
  return {
    key: "foreknowledge",
    label: "Foreknowledge",
    definition: "Successful commands that used a game-specific word before the game had shown it",
    tag: "foreknowledge",
    charted: false,
    find(played) {
      const lexicon = lexiconOf(played);
      return lexicon ? find(played, lexicon) : [];
    },
  };
}
