// The records that `compact` and `journal` ask a model to write in place of its older steps.
import type { AgentSpec } from "../../core/agent.js";
import { type AnswerKind, readText } from "../replies/answers.js";

export interface RecordStyle {
  kind: AnswerKind<string>;
  /** These two are templates. */
  request: string;
  heading: string;
}

/** A field that a model may give as text, a list or a table. */
function readNotes(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return readText(value);
  const items = Array.isArray(value)
    ? value
    : Object.entries(value).map(([name, item]) => `${name}: ${readNotes(item)}`);
  return items.map(readNotes).filter(Boolean).join("\n") || undefined;
}

const LIMIT = "Anything beyond {{chars}} characters is cut off.";

export function summaryStyle({ wording }: AgentSpec): RecordStyle {
  const contents = wording
    ? `all that you have learned about how the game works, how things stand now, what failed and what is left to do. ${LIMIT}`
    : "the map, what you carry, what worked, what failed and what is left to do.";
  return {
    kind: {
      key: "summary",
      tool: ["write_summary", "Summarise the game so far. Use it only when asked to."],
      example: { summary: "the summary" },
      read: ({ summary }) => readNotes(summary),
    },
    request:
      "Give no command now. The older steps are about to be removed, and your summary will stand in for them. " +
      "In at most {{words}} words, summarise what has happened in the game, with what any earlier summary said: " +
      `${contents} Copy codes and names exactly.\n\n{{format}}`,
    heading: "Your summary of the game, written at step {{step}}:\n<summary>\n{{record}}\n</summary>",
  };
}

type Section = readonly [key: string, title: string, contents: string];

const SECTIONS: readonly Section[] = [
  [
    "knowledge",
    "Knowledge",
    "what you have learned about how the game works, such as rules, meanings and codes",
  ],
  ["places", "Places", "the places that matter, and how to get between them"],
  ["things", "Things", "the things and people that matter, and where they are; what you carry"],
  ["leads", "Open leads", "what is left to do, what has been tried, and what you plan"],
];

/** Runs of formats 1 and 2 resume with these. */
const FIRST_SECTIONS: readonly Section[] = [
  ["places", "Places", "each place found, with its exits and where they lead"],
  ["things", "Things", "each thing and person of note, where it is and what it does; what you carry"],
  ["leads", "Open leads", "puzzles not yet solved, what has been tried on them, and ways not yet taken"],
];

export function journalStyle({ wording }: AgentSpec): RecordStyle {
  const sections = wording ? SECTIONS : FIRST_SECTIONS;
  return {
    kind: {
      key: "places",
      tool: ["write_journal", "Rewrite the journal of the game. Use it only when asked to."],
      example: Object.fromEntries(sections.map(([key, , contents]) => [key, contents])),
      read(fields) {
        const written = sections.map(([key, title]) => [title, readNotes(fields[key])]);
        if (written.every(([, notes]) => !notes)) return undefined;
        return written.map(([title, notes = "None."]) => `${title}:\n${notes}`).join("\n\n");
      },
    },
    request:
      "Give no command now. The older steps are about to be removed, and your journal will stand in for them. " +
      "In at most {{words}} words, write the whole journal afresh, with what the game has shown so far. " +
      `${wording ? `${LIMIT} ` : ""}Keep from any earlier journal all that still holds. Copy codes and names exactly.\n\n{{format}}`,
    heading: "Your journal of the game, written at step {{step}}:\n<journal>\n{{record}}\n</journal>",
  };
}
