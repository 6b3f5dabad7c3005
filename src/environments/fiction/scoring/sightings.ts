// What is known of a labelled event only while its marker is being printed: the game's state, and the words around it.
import { clip } from "../../../core/text.js";
import type { Printing } from "../../../zmachine/machine.js";
import { mainWindow } from "../display.js";
import { expand, readMarkers, stripMarkers } from "../markers.js";
import type { Misfire } from "./misfires.js";

export interface Sighting {
  id: string;
  /** The corrections whose conditions held. */
  misfires: readonly Misfire[];
  /** Where the marker is in the turn's text. */
  at: number;
  /** Where the text begins that the marker can be about. If none comes before the marker, it is about what follows. */
  since: number;
}

type Replacements = ReadonlyMap<string, string>;

/** The long form is printed in pieces, and is no longer than this. */
const MARKER_CHARS = 300;
const QUOTE_CHARS = { least: 20, most: 300 };
const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });

/** Reads a turn's text piece by piece, and gives the events whose markers each piece ends. */
export function markerReader(
  replacements: Replacements,
): (printing: Printing) => Omit<Sighting, "misfires">[] {
  let unread = "";
  return ({ piece, text, callerStart }) => {
    unread += piece;
    if (!piece.includes("]")) return [];
    const { events } = readMarkers(expand(unread, replacements));
    unread = events.length > 0 ? "" : unread.slice(-MARKER_CHARS);
    // A marker within a string is about that string. Any other is about what the routine that asked for it prints.
    const start = text.length - piece.length;
    const since = stripMarkers(expand(piece, replacements)).length > 1 ? start : callerStart;
    return events.map(({ id }) => {
      const offset = piece.toLowerCase().indexOf(`[id: ${id}]`);
      return { id, at: offset < 0 ? text.length : start + offset, since };
    });
  };
}

/** The sentence at a marker in a turn's text. A very short one, such as "Ouch!", comes with its neighbour. */
export function sentenceAt(printed: string, { at, since }: Sighting, replacements: Replacements): string {
  const plain = (text: string): string => stripMarkers(expand(text, replacements));
  const [before, own] = [plain(printed.slice(0, at)), plain(printed.slice(since, at))];
  const text = plain(printed);
  const after = text.slice(before.length);
  const looksAhead = own.trim() === "" && mainWindow(after) !== "";
  const index = looksAhead ? before.length + after.search(/\S/) : before.trimEnd().length - 1;

  const lineStart = text.lastIndexOf("\n", index) + 1;
  const sentences = SENTENCES.segment(text.slice(lineStart).split("\n", 1)[0] ?? "");
  const found = sentences.containing(index - lineStart);
  if (!found) return "";
  const { segment, index: start } = found;
  const isShort = segment.trim().length < QUOTE_CHARS.least;
  const other =
    (isShort && sentences.containing(looksAhead ? start + segment.length : start - 1)?.segment) || "";
  return clip((looksAhead ? segment + other : other + segment).trim(), QUOTE_CHARS.most);
}
