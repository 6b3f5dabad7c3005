// What the APIs' ways of writing a history have in common.
import type { Image } from "../core/player.js";
import type { SentMessage, SentPrompt } from "./api.js";

export interface Turn extends SentMessage {
  /** For a tool call, and for the message after it, which is its result. */
  call?: { id: string; name: string };
  /** It is the last that is worth caching. */
  endsCache: boolean;
}

export function turnsOf({ messages, cacheable = messages.length }: SentPrompt): Turn[] {
  return messages.map((message, index) => {
    const caller = message.role === "user" ? index - 1 : index;
    const name = messages[caller]?.tool;
    // Mistral takes only ids of nine letters and digits.
    const call = name ? { id: `call${String(caller).padStart(5, "0")}`, name } : undefined;
    const { role, text, images, reasoning } = message;
    // Half of a surrogate pair makes servers reject the whole request.
    return { role, text: text.toWellFormed(), images, reasoning, call, endsCache: index === cacheable - 1 };
  });
}

/** For the APIs that take the opening system messages apart from the turns, of which they need one. */
export function splitSystem(turns: readonly Turn[]): [system: Turn[], rest: Turn[]] {
  const first = turns.findIndex(({ role }) => role !== "system");
  return [turns.slice(0, first), turns.slice(first)];
}

/** For the APIs that reject blank text. */
export function neverBlank(text: string): string {
  return text.trim() ? text : "(blank)";
}

export const dataUrl = ({ mediaType, base64 }: Image): string => `data:${mediaType};base64,${base64}`;
