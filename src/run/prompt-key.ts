import { createHash } from "node:crypto";
import type { Message, Prompt } from "../core/model.js";

/** A history only grows, so each message is hashed once, together with all that came before it. */
const chains = new WeakMap<Message, { before: string; digest: string }>();

/** Equal for two prompts that ask the same thing. */
export function promptKey({ messages, purpose, sample = 0 }: Prompt): string {
  let digest = "";
  for (const message of messages) {
    let link = chains.get(message);
    if (link?.before !== digest) {
      const hash = createHash("sha256").update(digest).update(message.role).update(message.text);
      link = { before: digest, digest: hash.digest("base64url").slice(0, 12) };
      chains.set(message, link);
    }
    digest = link.digest;
  }
  return `${digest}.${purpose}.${sample}`;
}
