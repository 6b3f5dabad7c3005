// What is said of episodes that stay unfinished while the rest of their run plays on.
import { EpisodeStopped } from "../core/errors.js";
import type { Finish } from "../core/record.js";
import { nameSome, plural } from "../core/text.js";

export interface SetAside {
  label: string;
  step: number;
  message: string;
}

const MAX_LISTED = 10;

export const ALL_REFUSED =
  "The model refused the first call of every episode, which tells of the prompt and not of its play. " +
  "Try other wording with --template or --format, or other safety settings. The server said:";

/** `answered` is whether the model had replied before it overflowed, as when it is asked again for a usable reply. */
export function firstOverflow({ detail }: Finish, answered: boolean): EpisodeStopped {
  const what = answered
    ? "The model's replies filled its context before it had made a first move."
    : "The first prompt does not fit in the model's context.";
  return new EpisodeStopped(
    `${what} Give the server a larger window or lower ` +
      `--max-output-tokens, or begin a run with a shorter prompt (--template). The server said: ${detail}`,
  );
}

/** Episodes that failed alike share a line. */
export function setAsideMessage(episodes: readonly SetAside[]): string {
  const byMessage = new Map<string, string[]>();
  for (const { label, step, message } of episodes)
    byMessage.set(message, [...(byMessage.get(message) ?? []), `${label} at step ${step}`]);
  const lines = [...byMessage].map(([message, places]) => `- ${nameSome(places)}: ${message}`);
  const more = lines.length > MAX_LISTED ? ["- `textquests show` has the rest."] : [];
  return [
    `${plural(episodes.length, "episode")} could not go on.`,
    ...lines.slice(0, MAX_LISTED),
    ...more,
  ].join("\n");
}
