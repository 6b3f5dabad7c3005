// A player has one colour and shape on every page and in every chart.
import { groupBy } from "../../core/collections.js";
import { type Html, html } from "../html.js";
import type { Entry } from "../leaderboard/model/entries.js";
import { playerOf } from "../leaderboard/model/players.js";
import type { Row } from "../leaderboard/model/ranking.js";

/** Each stands out on both the light and the dark page, so a chart's file can hold plain colours. */
const COLOURS = [
  ...["#2f74d8", "#e0700f", "#14966b", "#d6409f", "#8b5cf6", "#b39000"],
  ...["#0e9fc0", "#dc3232", "#96653f", "#66a30d", "#6b7f99", "#cf7f8f"],
];

/** Plot's names. They tell like colours apart, and survive a print in grey. */
const SHAPES = ["circle", "square", "triangle", "diamond", "cross"] as const;

export interface Look {
  number: number;
  colour: string;
  shape: (typeof SHAPES)[number];
}

/** Steps of the golden angle never return to a hue. */
function furtherColour(number: number): string {
  const hue = (number * 137.508 * Math.PI) / 180;
  const channels = [0, 1, 2].map((third) => {
    const level = 128 + (number % 2 ? 80 : 55) * Math.cos(hue - (2 * Math.PI * third) / 3);
    return Math.round(level).toString(16);
  });
  return `#${channels.join("")}`;
}

export const lookOf = (number: number): Look => ({
  number,
  colour: COLOURS[number] ?? furtherColour(number),
  shape: SHAPES[number % SHAPES.length] ?? "circle",
});

/**
 * Gives the looks of a board's rows. Players are numbered by their first runs, so a new run changes nobody's.
 * A player's second row on one board needs a look of its own.
 */
export function playerLooks(entries: readonly Entry[]): (rows: readonly Row[]) => Map<Row, Look> {
  const numbers = new Map<string, number>();
  const numberOf = ({ name, kind, modelSettings, agentSettings }: Row["player"], twin = 0): number => {
    const key = JSON.stringify([name, kind, modelSettings, agentSettings, twin]);
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  };
  for (const { run } of entries) numberOf(playerOf(run));
  const age = (row: Row): number => entries.findIndex(({ run }) => run.name === row.results[0]?.run);
  return (rows) =>
    new Map(
      groupBy(rows, ({ player }) => numberOf(player)).flatMap((twins) =>
        twins.sort((a, b) => age(a) - age(b)).map((row, twin) => [row, lookOf(numberOf(row.player, twin))]),
      ),
    );
}

export function swatch({ colour, shape }: Look, hollow = false): Html {
  return html`<span class="swatch ${shape}${hollow && " hollow"}" style="color:${colour}"></span>`;
}
