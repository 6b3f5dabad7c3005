import { groupBy, sum } from "../../core/collections.js";
import type { Episode } from "../../core/record.js";
import { plural, textTable, wrapped } from "../../core/text.js";
import type { KindTally } from "./answers.js";

export const APART_NOTE =
  "The history does not hold the answers to the kinds marked *, so they do not count towards accuracy. A right one is a guess, or memory from training.";

export const kindLabel = ({ kind, apart }: Pick<KindTally, "kind" | "apart">): string =>
  apart ? `${kind}*` : kind;

export function quizText(results: {
  accuracy?: number | null;
  kinds?: KindTally[];
  episodes: readonly Episode[];
}): string {
  const { accuracy = null, kinds = [], episodes } = results;
  const settled = sum(kinds.map(({ apart, questions }) => (apart ? 0 : questions)));
  const finished = episodes.filter(({ ending }) => ending).length;
  const cut = episodes.filter(({ ending }) => ending && ending !== "answered").length;
  const tables = groupBy(kinds, ({ suite }) => suite).map((own) =>
    textTable([
      [own[0].suite, "Questions", "Right, %", "Forgotten", "Invented"],
      ...own.map((each) =>
        [
          kindLabel(each),
          each.questions,
          each.accuracy.toFixed(1),
          each.forgotten ?? "",
          each.invented ?? "",
        ].map(String),
      ),
    ]),
  );
  const notes = [
    accuracy !== null && `Accuracy: ${accuracy.toFixed(1)}% of ${plural(settled, "question")}.`,
    finished < episodes.length && `${finished} of ${plural(episodes.length, "episode")} finished.`,
    cut > 0 &&
      `! ${plural(cut, "episode")} ended before the last question. The figures lack the later questions, which have the longest prompts.`,
    kinds.some(({ apart }) => apart) && APART_NOTE,
  ];
  return [...tables, notes.flatMap((note) => (note ? wrapped(note) : [])).join("\n")].join("\n\n");
}
