import { bearingOf } from "../../../generated/compass.js";
import { listed, numbered } from "../../../generated/grammar.js";
import { defineKeypad, keypadSolver } from "../shared/keypad/player.js";

export const shown = defineKeypad<{ asks: { from: string; to: string }[] }>(
  "bearings",
  ({ asks }) =>
    `It asks where places lie from each other on the map. A straight passage is one length, and one that bends goes one length each way. A place that is both north and east of another, by any amounts, lies northeast of it.${numbered(asks.map(({ from, to }) => `From ${from}, which way lies ${to}?`))}`,
);

export const solver = keypadSolver(shown, (explorer, { question }) => {
  const { places, without } = explorer;
  const answer = question.asks.map(({ from, to }) => {
    const [start, end] = [places.get(from), places.get(to)];
    return start && end && bearingOf(start.point, end.point);
  });
  if (answer.includes(undefined)) return null;
  explorer.reason = `By the passages that I have walked, ${listed(question.asks.map(({ from, to }, at) => `${to} lies ${answer[at]} of ${from}`))}.`;
  return without === "map" ? [] : answer;
});
