// The server's end of a page that grows. The page asks with a query that says what it has, and is given the next.
import { sha256 } from "../../core/files.js";
import type { Episode } from "../../core/record.js";
import { html } from "../html.js";
import { momentsOf } from "./moments.js";
import { articles, partsOf, tagsOf } from "./parts.js";
import type { Replay } from "./replay.js";
import { Shelf } from "./shelf.js";

/** What the badge says. It is green only while the episode is making progress. */
export interface Badge {
  text: string;
  tone: "good" | "warn" | "bad";
}

export type News =
  | { kind: "none" }
  /** The page shows another attempt, as after `redo`, and must load again. */
  | { kind: "replaced" }
  | {
      kind: "grown";
      /** What to ask with next. Null once the episode has ended. */
      query: string | null;
      /** The new steps' markup, and the paragraphs of their folded texts. */
      steps: string;
      shelf: string[];
      /** New contents for elements that the page has, by their selectors. */
      parts: Record<string, string>;
    };

type Attempt = Pick<Replay, "run" | "episode">;

/** A failed call or an error changes the episode's row, though it adds no step. */
const versionOf = ({ steps, calls, ending, detail }: Episode): string =>
  sha256(JSON.stringify([steps, calls, ending, detail])).slice(0, 12);

/** A new database at the same path uses the same ids again. */
const attemptOf = ({ run, episode }: Attempt): string =>
  `${Date.parse(run.createdAt)}.${episode.id}.${episode.redos}`;

export function queryOf({ run, episode }: Attempt): string | null {
  if (episode.ending) return null;
  return `attempt=${attemptOf({ run, episode })}&after=${episode.steps}&version=${versionOf(episode)}`;
}

/** The answer, as JSON, to a live page's `query`. The steps are read only if there is something to send. */
export function replayNews(attempt: Attempt, query: URLSearchParams, read: () => Replay): News {
  const { episode } = attempt;
  const after = Number(query.get("after")?.match(/^\d+$/)?.[0] ?? Infinity);
  if (query.get("attempt") !== attemptOf(attempt) || after > episode.steps) return { kind: "replaced" };
  if (query.get("version") === versionOf(episode)) return { kind: "none" };
  const replay = read();
  const [moments, shelf] = [momentsOf(replay), new Shelf()];
  const steps = [...articles(replay, moments, shelf, after + 1)].join("");
  const parts = [
    ...Object.entries(partsOf(replay, moments)).map(([id, content]) => [`#${id}`, html`${content}`]),
    // A step is known to be in a loop only some steps later.
    ...[...tagsOf(replay)]
      .filter(([step]) => step > 0 && step <= after)
      .map(([step, tags]) => [`#step-${step} .tags`, tags]),
  ];
  return {
    kind: "grown",
    query: queryOf(replay),
    steps,
    shelf: shelf.paragraphs(),
    parts: Object.fromEntries(parts.map((part) => part.map(String))),
  };
}
