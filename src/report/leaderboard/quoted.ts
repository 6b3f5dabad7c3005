// Published results from a user's CSV file. They are shown but never ranked.
import { z } from "zod";
import { groupBy } from "../../core/collections.js";
import { readTable } from "../../core/csv.js";
import { InputError } from "../../core/errors.js";
import { declareMetrics, metricOf } from "../../core/metrics.js";
import { modeWords } from "../../core/options.js";
import { clip } from "../../core/text.js";
import { familyOfSuite, SUITES } from "../../environments/catalog.js";
import type { Board, Leaderboard, Quoted, Standings } from "./model/board.js";
import type { FamilyData } from "./model/entries.js";
import type { TextTable } from "./text/wording.js";

const MAX_ROWS = 1000;

const words = z
  .string()
  .min(1, "this is missing")
  .max(300)
  .transform((text) => text.normalize().replace(/\s+/g, " "));
const loosely = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");

const quotationSchema = z.object({
  suite: words,
  model: words,
  mode: z.string(),
  metric: words,
  value: z
    .string()
    // Rejects a comma before three digits, which could be a decimal or a thousands separator.
    .regex(/^([<>]\s*)?[+-]?(\d+|\d*\.\d+|\d+,(?!\d{3}\b)\d+)(e[+-]?\d\d?)?\s*(%|\/\s*\d+)?$/i, {
      error: ({ input }) => `expected a number such as 37.8, not "${clip(String(input), 40)}"`,
    })
    .transform((text) => text.replace(",", ".").replace(/[\s%]/g, ""))
    // A spreadsheet may have put a number in scientific notation.
    .transform((text) => text.replace(/[\d.]+e[+-]?\d+/i, (number) => String(Number(number)))),
  source: words,
  // Only displayed, so it is never parsed.
  date: z
    .string()
    .max(40)
    .regex(/(?<!\d)(19|20)\d\d(?!\d)/, {
      error: ({ input }) =>
        `expected a date with its whole year, such as 2025-08-07, not "${clip(String(input), 40)}"`,
    }),
});

export type Quotation = z.infer<typeof quotationSchema> & { path: string };

export function readQuotations(path: string): Quotation[] {
  const rows = readTable(path, quotationSchema, ["mode"]);
  if (rows.length === 0) throw new InputError(`${path} has no results below its header.`);
  if (rows.length > MAX_ROWS) throw new InputError(`${path} is over the limit of ${MAX_ROWS} rows.`);
  return rows.map((row) => ({ ...row, path }));
}

const isFor = ({ conditions }: Standings, { suite }: Quotation): boolean =>
  !conditions.blind && loosely(suite) === loosely(conditions.suite);

export function unmatchedWarnings({ boards }: Leaderboard, quotations: readonly Quotation[]): string[] {
  const unmatched = quotations.filter((each) => !boards.some((board) => isFor(board, each)));
  return [...new Set(unmatched.map(({ suite }) => suite))].map(
    (suite) => `The results quoted for "${suite}" are left out: that suite has no board.`,
  );
}

/** A board's columns that are no family's metrics. */
const COLUMNS = declareMetrics({ horizon: { label: "Horizon" }, won: { label: "Won" } });
const ALIASES = new Map([["wins", "won"]]);

const quotable = (family: FamilyData): FamilyData => ({
  ...family,
  metrics: { ...COLUMNS, ...family.metrics },
});

/** A bound such as ">1280" counts as its number, and "12/25" as its first. */
const numberIn = (written: string): number => Number.parseFloat(written.replace(/^[<>]/, ""));

/** Maps the metric and the mode to the family's names. */
function resolved(own: FamilyData, quotation: Quotation): Omit<Quotation, "mode"> & Pick<Quoted, "mode"> {
  const { path, model } = quotation;
  const [family, value] = [quotable(own), numberIn(quotation.value)];
  const find = (column: "metric" | "mode", names: string[], label: (name: string) => string): string => {
    const given = quotation[column];
    const found = names.find((name) =>
      [name, label(name)].map(loosely).includes(ALIASES.get(loosely(given)) ?? loosely(given)),
    );
    if (found !== undefined) return found;
    const known = names.map((name) => label(name).toLowerCase()).filter(Boolean);
    const advice = known.length > 0 ? `It has: ${known.join(", ")}` : "Leave that cell empty";
    throw new InputError(`${path}: ${model}: ${quotation.suite} has no ${column} "${given}". ${advice}.`);
  };
  const metric = find("metric", Object.keys(family.metrics), (name) => metricOf(family, name).label);
  const modes = ["", ...Object.keys(family.options).filter((name) => family.options[name]?.mode)];
  const mode = quotation.mode === "" ? null : find("mode", modes, (name) => modeWords(family, name) ?? "");
  const [low, high] = metricOf(family, metric).range;
  if (metric !== "won" && quotation.value.includes("/"))
    throw new InputError(`${path}: ${model}: ${metric} is one number, not ${quotation.value}.`);
  if (value < (low ?? value))
    throw new InputError(`${path}: ${model}: ${metric} is at least ${low}, not ${value}.`);
  if (value > (high ?? value))
    throw new InputError(`${path}: ${model}: ${metric} is at most ${high}, not ${value}.`);
  return { ...quotation, metric, mode };
}

/** Throws for a bad row of a built-in suite, whether or not it has a board yet. */
export function checkQuotations(quotations: readonly Quotation[]): void {
  for (const suite of SUITES)
    gathered(
      familyOfSuite(suite),
      quotations.filter((each) => loosely(each.suite) === loosely(suite)),
    );
}

export const quotedOn = (board: Standings, quotations: readonly Quotation[]): Quoted[] =>
  gathered(
    board.family,
    quotations.filter((each) => isFor(board, each)),
  );

function gathered(family: FamilyData, quotations: readonly Quotation[]): Quoted[] {
  const own = quotations.map((each) => resolved(family, each));
  return groupBy(own, ({ model, mode, source, date }) => [model, mode, source, date]).map((same) => {
    const [{ path, model, mode, source, date }] = same;
    const figures = Object.fromEntries(same.map(({ metric, value }) => [metric, numberIn(value)]));
    const written = Object.fromEntries(same.map(({ metric, value }) => [metric, value]));
    const clash = same.find(({ metric, value }) => figures[metric] !== numberIn(value));
    if (clash) {
      throw new InputError(
        `${path}: ${model}: one source gives ${clash.metric} as both ${clash.value} and ${figures[clash.metric]}. Tell the rows apart by their mode or model.`,
      );
    }
    return { player: model, mode, figures, written, source, date };
  });
}

/** One table, or none. Quoted values are not rounded. */
export function quotedTables({ family: own, quoted }: Board): TextTable[] {
  if (quoted.length === 0) return [];
  const family = quotable(own);
  const metrics = Object.keys(family.metrics).filter((name) => quoted.some(({ figures }) => name in figures));
  const rows = quoted.map(({ player, mode, source, date, written }) => [
    [player, mode !== null && modeWords(family, mode)].filter(Boolean).join(", "),
    source,
    date,
    ...metrics.map((name) => written[name] ?? "-"),
  ]);
  return [
    {
      heading: "Quoted results (not measured here, not ranked)",
      rows: [["Model", "Source", "Date", ...metrics.map((name) => metricOf(family, name).label)], ...rows],
      textColumns: 3,
      notes: ["These sources may have used different games, limits, prompts and scoring."],
    },
  ];
}
