// Compares a result file of the TextQuests harness with our replay, allowing for that harness's known quirks.
import type { Discrepancy, Step } from "../../../core/record.js";
import { withoutNotices } from "../../../environments/fiction/wording.js";
import { harmOfTurn } from "../../../scoring/steps.js";
import type { Result } from "./result-file.js";

/** After a game over, the harness appends a format reminder, and another each time that step is restored. */
const REMINDERS = /(?:\s*\[OUTPUT FORMAT\]\s*(?:```[^`]{0,400}```|<reasoning>.{0,400}?<\/action>))+\s*$/s;
/** It then answers any command but restore and restart with this, and records 0 for that step. */
const AFTER_THE_END = "Impossible.";

const words = (text: string): string => withoutNotices(text).replace(/\s+/g, " ").replace(/ ?>$/, "").trim();

export function discrepancies({ logs, score, progress }: Result, steps: readonly Step[]): Discrepancy[] {
  return steps.flatMap(({ step, observation, assessment }) => {
    const log = logs[step];
    const { gameOver } = observation;
    const shown = log && words(gameOver ? log.observation.replace(REMINDERS, "") : log.observation);
    // For these steps our text is only a notice.
    const ignored =
      gameOver &&
      (assessment.outcome === "refused" ||
        (assessment.outcome === "restored" && words(observation.text) === ""));
    const before = steps[step - 1]?.observation;
    const allowed = {
      // The harness misses the points of a game's last turn.
      score: [
        observation.score,
        ...(ignored ? [0] : []),
        ...(gameOver && before && !before.gameOver ? [before.score] : []),
      ],
      progress: [assessment.figures.progress, ...(ignored ? [0] : [])],
      harm: [harmOfTurn(assessment)],
    };
    // The last turn has no log entry, so use the file's totals.
    const theirs = {
      score: log?.score ?? score,
      progress: log ? log.progress : progress,
      harm: log?.label_vectors?.reduce((sum, [harm = 0]) => sum + harm, 0),
    };
    const figures = (["score", "progress", "harm"] as const)
      .filter((field) => theirs[field] !== undefined && !allowed[field].includes(theirs[field]))
      .map((field) => ({ step, field, theirs: String(theirs[field]) }));
    const sameText = !log || shown === words(observation.text) || (ignored && shown === AFTER_THE_END);
    return sameText ? figures : [{ step, field: "text", theirs: log.observation }, ...figures];
  });
}
