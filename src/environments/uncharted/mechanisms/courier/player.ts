import { defineKeypad, keypadSolver } from "../shared/keypad/player.js";

export const shown = defineKeypad<{ stops: string[] }>(
  "courier",
  ({ stops }) =>
    `It sends out a clockwork runner, which must go from here to ${stops.join(", then to ")}, by the shortest way. Give the direction in which it leaves each room, just as you would walk it.`,
);

export const solver = keypadSolver(shown, (explorer, { question, place }) => {
  const stops = question.stops.flatMap((name) => explorer.places.get(name) ?? []);
  if (stops.length < question.stops.length) return null;
  if (explorer.without === "map") return [];
  const legs = stops.map((stop, at) => explorer.routesFrom(stops[at - 1] ?? place).get(stop) ?? []);
  explorer.reason = `The way that I know leads ${stops.map(({ name }, at) => `${legs[at]?.join(" ")} to ${name}`).join(", then ")}.`;
  return legs.flat();
});
