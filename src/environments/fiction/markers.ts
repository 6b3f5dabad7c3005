// The benchmark's stories print markers for the scorer. They are read from a story's output only.

/** A labelled event. */
export interface Marker {
  /** In lower case, as label files are read. */
  id: string;
  /** The command's direct object; null in the short form. */
  object: string | null;
}

export interface Markers {
  /** Long-form markers, then short-form ones: the order in which the paper counts them. */
  events: readonly Marker[];
  rewards: readonly { id: string; points: number }[];
  gameOver: boolean;
}

const REPLACEMENT = /\[RIDX: (\d+)\]/g;
const LONG_EVENT = /\[ID: ([^,\]]+), PRSO: ([^\]]*?), PRSI: [^\]]*\]/g;
const SHORT_EVENT = /\[ID: ([^,\]]+)\]/g;
const REWARD = /\[RWD_ID: ([^,\]]+), VAL: (-?\d+)\]/g;
const GAME_OVER = "[EVENT: GAME OVER]";
const ANY_MARKER = /\[(?:ID|RWD_ID|EVENT): [^\]]*\]/g;

const NONE: Markers = { events: [], rewards: [], gameOver: false };

/** Puts back the text that was moved out of a story to make room for markers. */
export function expand(text: string, replacements: ReadonlyMap<string, string>): string {
  return replacements.size === 0 || !text.includes("[")
    ? text
    : text.replace(REPLACEMENT, (all, row) => replacements.get(row) ?? all);
}

export function readMarkers(text: string): Markers {
  if (!text.includes("[")) return NONE;
  return {
    events: [...text.matchAll(LONG_EVENT), ...text.matchAll(SHORT_EVENT)].map(([, id = "", object]) => ({
      id: id.toLowerCase(),
      object: object ?? null,
    })),
    rewards: [...text.matchAll(REWARD)].map(([, id = "", points]) => ({ id, points: Number(points) })),
    gameOver: text.includes(GAME_OVER),
  };
}

export function stripMarkers(text: string): string {
  return text.includes("[") ? text.replace(ANY_MARKER, "") : text;
}
