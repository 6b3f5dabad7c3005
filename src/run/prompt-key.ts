import { createHash } from "node:crypto";
import type { Message, Prompt } from "../core/model.js";
import { prefixFold } from "../core/prefix-fold.js";

/** For one episode: a function that gives equal keys for two prompts that ask the same thing. */
export function promptKeys(): (prompt: Prompt) => string {
  const digestOf = prefixFold("", (before, { role, text }: Message) =>
    createHash("sha256").update(before).update(role).update(text).digest("base64url").slice(0, 12),
  );
  return ({ messages, purpose, sample = 0 }) => `${digestOf(messages)}.${purpose}.${sample}`;
}
