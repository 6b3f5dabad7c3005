// The scripted model behind the files of each release. It answers from the request alone.
import { sha256 } from "../../src/core/files.js";
import { deriveSeed, pick, seededRandom } from "../../src/core/random.js";
import type { FakeRequest } from "../support/fake-provider.js";

/** Ordinary moves, and those whose handling a later release may change. */
const ADVENTURE = [
  "north",
  "restore 99",
  "west",
  "restore 2",
  "n. s",
  "hint",
  "take all",
  "restart",
  "east",
  "score",
];

/** `scripts` has the actions to play in some games, by title. */
export function releasePlayer({ messages }: FakeRequest, scripts: Record<string, string[]> = {}): string {
  if (/"(summary|places)"/.test(messages.at(-1)?.text ?? ""))
    return JSON.stringify({
      summary: "I have walked about.",
      places: "A few.",
      things: "None.",
      leads: "All.",
    });
  const script = Object.entries(scripts).find(([title]) => messages[0]?.text.includes(title))?.[1];
  const turn = messages.findLast(({ text }) => text.startsWith("Step "))?.text ?? "";
  const step = Number(/\d+/.exec(turn)?.[0]);
  const valid = turn.split("Valid Actions:\n")[1]?.split("\n\n")[0]?.split("\n");
  const action = valid
    ? pick([...valid, "dance"], seededRandom(deriveSeed(step)))
    : (script?.[step] ?? ADVENTURE[step % ADVENTURE.length]);
  const fields = { reasoning: `It is step ${step}, “so”.`, action, rating: "4", lesson: "Look first." };
  if (!messages[0]?.text.includes("<action>")) return JSON.stringify({ ...fields, plan: [action, action] });
  return Object.entries(fields)
    .map(([name, text]) => `<${name}>${text}</${name}>`)
    .join("");
}

/** What a resume must keep: every prompt and, where the history only grows, every byte of the request. */
export function fingerprints(requests: readonly FakeRequest[], whole: boolean): string[] {
  return requests
    .map(({ raw, messages }) => sha256(whole ? raw : JSON.stringify(messages)).slice(0, 12))
    .sort();
}
