// What the page and the terminal both say of two plays, and the terminal's table.
import { groupBy } from "../../../core/collections.js";
import { pinnedGame } from "../../../core/record.js";
import { plural, textTable } from "../../../core/text.js";
import { caveats, endingLabel, type Figure, finalFigures, metricsIn, type Replay } from "../replay.js";
import { type Alignment, align, both, namesOf, type Pair, type Stretch } from "./alignment.js";

export function caveatsOf(plays: Pair<Replay>): string[] {
  const names = namesOf(plays);
  const [a, b] = both(plays, ({ run, episode }) => ({
    ...pinnedGame(run, episode.game),
    seed: episode.seed,
  }));
  return [
    a.fingerprint.story !== b.fingerprint.story && "These are plays of different versions of the game.",
    a.fingerprint.labels !== b.fingerprint.labels && "These plays were scored with different labels.",
    a.seeded && a.seed !== b.seed && `The seeds differ: ${a.seed} and ${b.seed}.`,
    ...both(plays, (play, side) => caveats(play).map((caveat) => `${names[side]}: ${caveat}`)).flat(),
  ].filter((caveat) => caveat !== false);
}

/** A label, and each play's figure. */
type Row = [string, string, string];

/** The main figures, and then each group of them. */
export function figureTables(plays: Pair<Replay>): { title: string; rows: Row[] }[] {
  const figures = both(plays, (play): Figure[] => [
    { label: "Ending", value: endingLabel(play.episode) },
    { label: "Steps", value: String(play.episode.steps) },
    ...finalFigures(play),
  ]);
  // A figure that only the second play has still comes in its place, and the spend comes last.
  const order = ["Ending", "Steps", "Score", ...metricsIn(plays[0]).map(({ label }) => label)];
  const rank = (label: string): number => (order.includes(label) ? order.indexOf(label) : order.length);
  return groupBy(figures.flat(), ({ group }) => group).map((own) => {
    const labels = [...new Set(own.map(({ label }) => label))].sort((a, b) => rank(a) - rank(b));
    const row = (label: string): Row => [
      label,
      ...both(figures, (each) => each.find((one) => one.label === label && own.includes(one))?.value ?? "-"),
    ];
    return { title: own[0].group ?? "Result", rows: labels.map(row) };
  });
}

export function titleOf({ milestones, level, alike }: Stretch, { meetings, ...whole }: Alignment): string {
  if (milestones.length > 0) return milestones.map(({ id, description }) => description || id).join(" ");
  if (whole.milestones.length > 0)
    return meetings.length > 0 ? "After the last milestone that they share" : "They share no milestone";
  if (alike) return "The same moves";
  return level ? "Different moves, to the same state" : "Different moves, to the end";
}

/** As in "steps 4 to 9". */
export function spanOf(steps: Stretch["steps"][number]): string {
  const [first, last] = [steps[0]?.step, steps.at(-1)?.step];
  if (first === undefined) return "no steps";
  return first === last ? `step ${first}` : `steps ${first} to ${last}`;
}

export function besideText(plays: Pair<Replay>): string {
  const [names, alignment] = [namesOf(plays), align(plays)];
  const { milestones, stretches } = alignment;
  const rows =
    milestones.length > 0
      ? milestones.map(({ id, description, steps }) => [
          ...both(steps, (step) => `${step ?? "-"}`),
          description || id,
        ])
      : stretches.map((stretch) => [...both(stretch.steps, spanOf), titleOf(stretch, alignment)]);
  const heading = milestones.length > 0 ? `${plural(milestones.length, "milestone")}, by step` : "";
  return [
    [pinnedGame(plays[0].run, plays[0].episode.game).title, ...caveatsOf(plays)].join("\n"),
    ...figureTables(plays).map(({ title, rows }) => textTable([[title, ...names], ...rows])),
    textTable([[...names, heading], ...rows], 3),
  ].join("\n\n");
}
