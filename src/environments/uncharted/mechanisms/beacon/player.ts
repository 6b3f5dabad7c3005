import { listed, numbered, ordinal } from "../../../generated/grammar.js";
import { learnRounds } from "../shared/cycles/player.js";
import { defineKeypad, keypadSolver } from "../shared/keypad/player.js";

export const shown = defineKeypad<{ beats: number[] }>(
  "beacon",
  ({ beats }) =>
    `Each of its windows shows a new sign on every beat, in a cycle of its own that has never changed and has no sign twice. The count of beats runs back through 0 into the past. It asks what they showed long ago:${numbered(beats.map((beat, at) => `the ${ordinal(at + 1)} window on beat ${beat}`))}`,
);

export const solver = keypadSolver(shown, function* (explorer, { lock, question, place }) {
  if (explorer.without === "timing") return [];
  explorer.reason = `The ${lock} asks about its windows' past, so I need to watch their cycles.`;
  yield* explorer.goTo(place);
  const forecasts = yield* learnRounds(explorer);
  const answer = question.beats.map((beat, window) => forecasts[window]?.(beat));
  explorer.reason += ` Counting back, ${listed(question.beats.map((beat, at) => `the ${ordinal(at + 1)} window showed the ${answer[at]} on beat ${beat}`))}.`;
  return answer;
});
