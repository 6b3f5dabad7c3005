import { groupBy } from "../../../core/collections.js";
import { type Metric, metricOf } from "../../../core/metrics.js";
import { modeWords } from "../../../core/options.js";
import { MAX_REPEATS } from "../../../core/record.js";
import { plural, textTable, wrapped } from "../../../core/text.js";
import { type Needed, POWER } from "../../../scoring/power.js";
import { EPSILON, MIN_VALUES } from "../../../scoring/statistics.js";
import type { Contrast, Verdict } from "../model/contrast.js";
import type { FamilyData } from "../model/entries.js";
import { boundedWords, horizonWords, winsByParRows } from "../model/horizon.js";
import { variantOf } from "../model/players.js";
import { pValueText, pWords, rounded, rowLabel } from "../text/wording.js";
import type { Behaviour } from "./behaviour.js";
import type { Comparison, Pairing } from "./compare.js";

/** Above this, only --json lists the games. */
const MAX_GAMES = 30;

const VERDICTS: Record<Verdict, string> = {
  "a-higher": "A is higher",
  "b-higher": "B is higher",
  "within-noise": "within noise",
  constant: "always this gap",
  equal: "no difference",
  "too-few": "too few to tell",
};

const direction = ({ better }: Metric): number => (better === "lower" ? -1 : 1);

function signed(metric: Metric, value: number): string {
  const size = rounded(metric, Math.abs(value));
  return Math.abs(value) < EPSILON ? size : `${value > 0 ? "+" : "-"}${size}`;
}

function conclusion(metric: Metric, { difference, verdict, pValue }: Contrast, { a, b }: Comparison): string {
  const gap = `${rounded(metric, Math.abs(difference))} in ${metric.label.toLowerCase()}`;
  const lead = `${difference * direction(metric) > 0 ? a.run : b.run} is ahead by ${gap}`;
  switch (verdict) {
    case "a-higher":
    case "b-higher":
      return `${lead}, which is more than noise: the 95% interval excludes 0 (${pWords(pValue)}).`;
    case "within-noise":
      return `The gap of ${gap} is within noise: these games do not show that either run is better (${pWords(pValue)}).`;
    case "constant":
      return `${lead}, with the same gap every time.`;
    case "equal":
      return `The runs are equal in ${metric.label.toLowerCase()} every time.`;
    case "too-few":
      return `The gap of ${gap} cannot be tested: that needs ${MIN_VALUES} games, or ${MIN_VALUES} repeats of one game in each run.`;
  }
}

function neededWords(metric: Metric, needed: Needed): string {
  const aim = `To detect a true gap of ${Number(needed.gap.toPrecision(needed.gap < 1 ? 2 : 3))} in ${metric.label.toLowerCase()} ${POWER}% of the time`;
  const repeats = (count: number): string =>
    plural(count, "repeat") + (count > MAX_REPEATS ? ", which is more than a run can have" : "");
  switch (needed.kind) {
    case "repeats":
      return `${aim}, each run needs about ${repeats(needed.repeats)}.`;
    case "at-least":
      return `${aim}, each run needs at least ${repeats(needed.repeats)}, or about ${plural(needed.games, "game")}. It takes two repeats to tell whether more would help.`;
    case "more-games":
      return `${aim} takes about ${plural(needed.games, "game")}. The gap varies so much between games that no number of repeats would detect one below ${rounded(metric, needed.smallestGap)}.`;
    case "unknown":
      return "These runs have too little variation to estimate the repeats needed.";
  }
}

function byGame(metric: Metric, { games }: Contrast): string {
  const ahead = (sign: number): number =>
    games.filter((game) => sign * direction(metric) * game.difference > EPSILON).length;
  const tally = `A is ahead in ${plural(ahead(1), "game")} and B in ${ahead(-1)}, with ${games.length - ahead(1) - ahead(-1)} tied.`;
  if (games.length > MAX_GAMES) return tally;
  const rows = games
    .toSorted((x, y) => y.difference - x.difference)
    .map(({ game, a, b, difference }) => [
      game,
      rounded(metric, a),
      rounded(metric, b),
      signed(metric, difference),
    ]);
  return `${textTable([[`${metric.label} by game`, "A", "B", "A - B"], ...rows])}\n${tally}`;
}

function horizonsText({ a, b, ratio }: NonNullable<Pairing["horizons"]>): string {
  const longer = (ratio.low ?? 0) > 1 ? "A" : (ratio.high ?? Infinity) < 1 ? "B" : null;
  const verdict = longer
    ? `${longer}'s horizon is longer, by more than noise.`
    : "These games do not show which is longer.";
  return [
    `Horizon of A: ${horizonWords(a)}`,
    `Horizon of B: ${horizonWords(b)}`,
    `A ÷ B: ${boundedWords(ratio, "times", 2)}. ${verdict}`,
    textTable(winsByParRows({ "A won": a, "B won": b })),
  ].join("\n");
}

function contrastTable(family: FamilyData, heading: string, contrasts: readonly Contrast[]): string {
  const rows = contrasts.map(({ metric: name, a, b, difference, interval, pValue, verdict, games }) => {
    const metric = metricOf(family, name);
    return [
      metric.label,
      String(games.length),
      rounded(metric, a),
      rounded(metric, b),
      signed(metric, difference),
      interval ? `[${interval.map((end) => signed(metric, end)).join(", ")}]` : "-",
      pValueText(pValue),
      VERDICTS[verdict],
    ];
  });
  return textTable([[heading, "Games", "A", "B", "A - B", "95% interval", "p", "Verdict"], ...rows]);
}

function behaviourText({ changes, leads }: Behaviour): string[] {
  const rows = changes.map(({ label, a, b, pValue }) => [
    label,
    a.toFixed(1),
    b.toFixed(1),
    pValueText(pValue),
  ]);
  const commands = leads.map(({ run, game, mode, repeat, step, why }) => {
    const flags = [mode && `--option ${mode}=yes`, repeat > 0 && `--repeat ${repeat}`, `--from ${step}`];
    return [`  textquests replay ${run} ${game} ${flags.filter(Boolean).join(" ")}`, `# ${why}`];
  });
  return [
    rows.length > 0 ? textTable([["Behaviour that changed by more than noise", "A", "B", "p"], ...rows]) : "",
    commands.length > 0 ? `Worth opening:\n${textTable(commands, 2)}` : "",
  ].filter(Boolean);
}

function section(pairing: Pairing, comparison: Comparison): string[] {
  const { suite, family, modes, caveats, contrasts, horizons, detectableGap, needed, behaviour } = pairing;
  const setting = [...new Set([modes.a, modes.b])].map((mode) => modeWords(family, mode)).join(" against ");
  const head = [
    [`== ${suite}${setting && `, ${setting}`} ==`, ...caveats.flatMap(wrapped)].join("\n"),
    ...(horizons ? [horizonsText(horizons)] : []),
  ];
  const [main] = contrasts;
  if (!main) return head;
  const ranking = metricOf(family, main.metric);
  const headingOf = ({ metric }: Contrast): string => metricOf(family, metric).group ?? "Metric";
  return [
    ...head,
    ...(main.games.length > 1 ? [byGame(ranking, main)] : []),
    ...groupBy(contrasts, headingOf).map((own) => contrastTable(family, headingOf(own[0]), own)),
    [
      conclusion(ranking, main, comparison),
      detectableGap &&
        `As played, these runs would detect a true gap of ${rounded(ranking, detectableGap)} or more ${POWER}% of the time.`,
      needed && neededWords(ranking, needed),
    ]
      .flatMap((sentence) => (sentence ? wrapped(sentence) : []))
      .join("\n"),
    ...(behaviour ? behaviourText(behaviour) : []),
  ];
}

export function comparisonText(comparison: Comparison): string {
  const { a, b, atStep, pairings } = comparison;
  const sides = Object.entries({ A: a, B: b }).map(([side, { run, player }]) => {
    const peers = [a.player, b.player].filter(({ kind }) => kind === player.kind);
    const agent = player.marks.includes(player.kind) ? [] : [`agent ${player.kind}`];
    return [`${side}: ${run}`, rowLabel({ player, variant: [...agent, ...variantOf(player, peers)] })];
  });
  const heading = textTable(sides, 2) + (atStep === null ? "" : `\nFigures are as of step ${atStep}.`);
  return [heading, ...pairings.flatMap((pairing) => section(pairing, comparison))].join("\n\n");
}
