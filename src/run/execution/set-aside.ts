// What is said of episodes that stay unfinished while the rest of their run plays on.
import { nameSome, plural } from "../../core/text.js";

export interface SetAside {
  label: string;
  step: number;
  message: string;
}

const MAX_LISTED = 10;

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
