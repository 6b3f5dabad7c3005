// Briefings and prompts as the first release had them.
import { sha256 } from "../core/files.js";
import type { Briefing } from "../core/player.js";

/** Any template may place these, though a game has no such handout. */
export const OLD_HANDOUTS = ["clues"];

/** A run that began with these must keep their hash to resume. */
export const OLD_TEMPLATES = {
  system: `You are playing {{title}}. The maximum score is {{maxScore}}.

{{rules}}
{{#manual}}
The manual that comes with the game:
<manual>
{{manual}}
</manual>
{{/manual}}{{#clues}}
Clues for the game, which you may use freely:
<clues>
{{clues}}
</clues>
{{/clues}}
{{format}}`,
  turn: `Step {{step}}. Score: {{score}}.

{{observation}}`,
};

export type PublicBriefing = Briefing & { clues: string | null };

export function publicBriefing(briefing: Briefing): PublicBriefing {
  return { ...briefing, clues: briefing.handouts.find(({ name }) => name === "clues")?.text ?? null };
}

/** What format 1 kept of a briefing. */
export function briefingHash(briefing: Briefing): string {
  const { title, maxScore, rules, reminder, manual, clues, images, restartAction, moveLimit } =
    publicBriefing(briefing);
  return sha256(
    JSON.stringify({ title, maxScore, rules, reminder, manual, clues, images, restartAction, moveLimit }),
  );
}
