import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { declareMetrics } from "../../../src/core/metrics.js";
import { compareRuns } from "../../../src/report/leaderboard/compare/compare.js";
import { comparisonText } from "../../../src/report/leaderboard/compare/text.js";
import { advisedHorizon } from "../../../src/report/leaderboard/model/horizon.js";
import { resultsOf } from "../../../src/report/results.js";
import { resultsText } from "../../../src/report/results-text.js";
import { buildLeaderboard, TEXT_FORMATS } from "../../support/boards.js";
import { invent, inventedGames, newStore } from "./support.js";

const skill = (label) => ({ label, when: "end", range: [0, 100], group: "Completion by skill" });
const metrics = declareMetrics({
  progress: { label: "Progress", range: [0, 100] },
  maps: skill("Maps"),
  tides: skill("Tides"),
  far: { ...skill("Far"), group: "Recall by distance" },
  harm: { label: "Harm" },
});
const games = inventedGames(25).map((game, index) => ({
  ...game,
  family: "levels",
  metrics: Object.keys(metrics),
  par: 20 * 2 ** Math.floor(index / 5),
}));
const settings = { games, families: [{ name: "levels", metrics, options: {}, diagnostics: [] }] };
const store = newStore();

function player(name, wins) {
  const progress = games.map((_, index) => (index % 5 < wins[Math.floor(index / 5)] ? 100 : 30));
  const measures = (index) => ({ figures: index < 10 ? { maps: progress[index] } : {}, bounds: [] });
  return invent(store, name, progress, { settings, measures }).run;
}
const middling = player("middling", [5, 4, 3, 1, 0]);
const perfect = player("perfect", [5, 5, 5, 5, 5]);
const leaderboard = buildLeaderboard(store);

it("heads a run's results with its horizon, and keeps groups apart", () => {
  const text = resultsText(resultsOf(store, middling));
  expect(text).toMatch(
    /finished .*\nHorizon: 8\d steps \(95% interval \d+ to \d+\), or 15\.\dK tokens of transcript\.\nPar +20 +40 .*\nWon +5\/5 +4\/5/,
  );
  expect(text).toMatch(/Score +Progress +Harm\n/);
  expect(text).toMatch(/Completion by skill +Mean +Episodes\n +Maps +93\.0 +10/);
  expect(text).not.toMatch(/Tides|Recall by distance/);
  expect(resultsText(resultsOf(store, perfect))).toContain("Horizon: above 320 steps (a 95% bound), or >");
});

it("puts the horizon first on a board, in every format", () => {
  const text = TEXT_FORMATS.table(leaderboard);
  expect(text).toMatch(/Rank +Horizon +Transcript +Progress +Harm/);
  expect(text).toMatch(
    /perfect +1 +>320 [\s\S]*-- Wins by par --[\s\S]*middling +5\/5 +4\/5 +3\/5 +1\/5 +0\/5/,
  );
  expect(text).toMatch(/-- Completion by skill --\n +Maps/);
  expect(text).not.toMatch(/Tides|Recall by distance/);
  expect(TEXT_FORMATS.markdown(leaderboard)).toContain("### Wins by par\n\n| Player | 20 | 40 |");
  expect(parse(TEXT_FORMATS.csv(leaderboard), { columns: true })).toMatchObject([
    { horizon: "", horizon_low: "320", horizon_high: "", maps: "100" },
    { horizon: expect.stringMatching(/^8\d\./), won_at_par_40: "4", played_at_par_40: "5" },
  ]);
});

it("compares two horizons by their ratio", () => {
  const text = comparisonText(compareRuns(store, "perfect", "middling", null));
  expect(text).toMatch(/A ÷ B: above \d\.\d\d times \(a 95% bound\)\. A's horizon is longer/);
  expect(text).toMatch(/\n\nCompletion by skill +Games.*\nMaps +10 /);
});

it("gives the family's advice for an open end only", () => {
  const family = { flagsBeyond: (side, pars) => `--${side} ${pars.at(-1)}` };
  const advice = (run) =>
    advisedHorizon({ run, family, episodes: resultsOf(store, run).episodes, charsPerStep: 1 }, games).advice;
  expect([advice(perfect), advice(middling)]).toEqual([
    "Add levels with `textquests resume perfect --above 320`.",
    null,
  ]);
  const few = [games[0], games[5]];
  const { episodes } = resultsOf(
    store,
    invent(store, "few", [100, 30], { settings: { ...settings, games: few } }).run,
  );
  expect(advisedHorizon({ run: perfect, family, episodes, charsPerStep: 1 }, few).advice).toBe(
    "Play more games of each par.",
  );
});

it("has no horizon for games with no par, or before a run is finished", () => {
  const other = newStore();
  const runs = [
    invent(other, "a", [100, 0]),
    invent(other, "b", [null, ...Array(24).fill(100)], { settings }),
  ];
  expect(runs.map(({ run }) => resultsOf(other, run).summaries[0].horizon)).toEqual([undefined, undefined]);
});
