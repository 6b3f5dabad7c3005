import { createHash } from "node:crypto";
import type { Message, Prompt } from "../../core/model.js";

/** Hashes one episode's prompts incrementally, so that a growing history is hashed only once. */
export class PromptKeys {
  readonly #known: { role: Message["role"]; text: string; digest: string }[] = [];

  keyOf({ messages, purpose, sample = 0 }: Prompt): string {
    const known = this.#known;
    const changed = known.findIndex(
      ({ role, text }, at) => role !== messages[at]?.role || text !== messages[at].text,
    );
    if (changed >= 0) known.length = changed;
    for (const { role, text } of messages.slice(known.length)) {
      const hash = createHash("sha256")
        .update(known.at(-1)?.digest ?? "")
        .update(role)
        .update(text);
      known.push({ role, text, digest: hash.digest("base64url").slice(0, 12) });
    }
    return `${known.at(-1)?.digest}.${purpose}.${sample}`;
  }

  /** Whether `key` belongs to the first `count` messages of the last prompt. */
  isKeyOfFirst(count: number, key: string): boolean {
    return key.startsWith(`${this.#known[count - 1]?.digest}.`);
  }
}
