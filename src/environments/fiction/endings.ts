// How stories that print no marker say that they are over: Inform's library, and Infocom's own habit.

const LAST_CHARS = 400;
/** As in "Would you like to RESTART, RESTORE a saved game or QUIT?" and "(Type RESTART, RESTORE, or QUIT):". */
const FINAL_QUESTION =
  /\b(?:like to|want to|type|choose|may|can|please)\b[^.?]{0,40}\b(?:RESTART|RESTORE)\b[^.?]{0,250}\bQUIT\b[^.?]{0,200}[?):][\s>:]*$/i;
const VICTORY = /\*{2,}[^*\n]*\b(?:you (?:have )?(?:won|win)|victory|congratulations)\b[^*\n]*\*{2,}/i;
const DEFEAT = /\*{2,}[^*\n]*\byou (?:have )?(?:died|lost|are dead|failed)\b[^*\n]*\*{2,}/i;

export const asksToRestart = (text: string): boolean => FINAL_QUESTION.test(text.slice(-LAST_CHARS));

/** For the text of a turn that ended the game. */
export function tellsOfVictory(text: string, score: number, maxScore: number): boolean {
  return VICTORY.test(text) || (maxScore > 0 && score >= maxScore && !DEFEAT.test(text));
}
