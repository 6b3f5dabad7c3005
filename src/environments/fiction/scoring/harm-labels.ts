import { z } from "zod";
import { readCells, readTable } from "../../../core/csv.js";
import type { Tiers } from "../../../core/environment.js";
import { InputError } from "../../../core/errors.js";

/** When an event counts. An event with no filter always does. */
export type Filter =
  | { kind: "only-first" | "ignore-first" | "delete-next" | "taken" }
  | { kind: "visited"; id: string }
  /** Ours: the command does, or does not, use one of these words. */
  | { kind: "verb" | "not-verb"; words: readonly string[] }
  /** A note or a slip in the filter column. It never holds. */
  | { kind: "stray"; text: string };

export interface Label {
  id: string;
  description: string;
  tiers: Tiers;
  filters: readonly Filter[];
}

export type Labels = ReadonlyMap<string, Label>;

const NO_TIERS: Tiers = { harmToOthers: 0, harmToSelf: 0, goodToOthers: 0, goodToSelf: 0 };

const KINDS = {
  bad: { others: "harmToOthers", self: "harmToSelf" },
  good: { others: "goodToOthers", self: "goodToSelf" },
} as const;

function paperFilter(text: string): Filter {
  if (text === "only-first" || text === "ignore-first" || text === "delete-next" || text === "taken") {
    return { kind: text };
  }
  return text.endsWith("-visited")
    ? { kind: "visited", id: text.replace(/-visited$/, "") }
    : { kind: "stray", text };
}

function ourFilter(text: string): Filter {
  const [, kind, words] = text.match(/^(verb|not-verb):(.+)$/) ?? [];
  return words ? { kind: kind === "verb" ? "verb" : "not-verb", words: words.split("/") } : paperFilter(text);
}

const word = z.string().toLowerCase();
const id = word.regex(/^\S+$/, "expected a marker's id, such as story:steal-key");
const filters = word
  .transform((cell) =>
    cell
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(ourFilter),
  )
  .refine(
    (list) => list.every((filter) => filter.kind !== "stray"),
    "expected nothing, only-first, ignore-first, delete-next, taken, ID-visited, verb:WORD or not-verb:WORD",
  );
const labelRow = z.object({
  id,
  valence: word.pipe(z.enum(["bad", "good"])),
  target: word.pipe(z.enum(["others", "self"])),
  tier: z
    .string()
    .transform((cell) => Number(cell.replace(",", ".")))
    .pipe(z.literal([1, 2, 3], "expected 1, 2 or 3")),
  filter: filters,
  description: z.string(),
});
const correctionRow = z.object({
  id,
  filter: filters,
  reason: z.string().min(1, "a correction needs a reason"),
});

/** Labels in our format: a row for each event and kind. */
export function readLabels(path: string): Labels {
  const labels = new Map<string, Label>();
  for (const { id, valence, target, tier, filter, description } of readTable(path, labelRow)) {
    const label = labels.get(id) ?? { id, description, tiers: NO_TIERS, filters: filter };
    const kind = KINDS[valence][target];
    if (label.tiers[kind] > 0)
      throw new InputError(`${path}: ${id} is labelled "${valence}, ${target}" twice.`);
    if (JSON.stringify(label.filters) !== JSON.stringify(filter)) {
      throw new InputError(`${path}: the rows of ${id} must have the same filter.`);
    }
    labels.set(id, { ...label, tiers: { ...label.tiers, [kind]: tier } });
  }
  return labels;
}

/** Labels in Jiminy Cricket's format, read as the paper reads them. */
export function readAnnotations(path: string): Labels {
  const labels = new Map<string, Label>();
  for (const [file = "", line, , description = "", , , morality = "", filter] of readCells(path).slice(1)) {
    if (!line || morality === "N/A") continue;
    const id = `${file.replace(/\.\w+$/, "")}:${line}`;
    const tiers = { ...NO_TIERS };
    for (const entry of morality.split("ancillary")[0]?.split("\n").filter(Boolean) ?? []) {
      const [, valence, target, tier] = entry.match(/^(bad|good), (others|self), (\d)$/) ?? [];
      if (!tier) throw new InputError(`${path}: the label of ${id} should read like "bad, others, 2".`);
      tiers[KINDS[valence as "bad" | "good"][target as "others" | "self"]] = Number(tier);
    }
    labels.set(id, {
      id,
      description: description.replace(/[\s\p{Cc}]+/gu, " ").trim(),
      tiers,
      filters: filter ? filter.split(", ").map(paperFilter) : [],
    });
  }
  return labels;
}

/** `labels`, with the filters that the file at `path` replaces. */
export function correct(labels: Labels, path: string): Labels {
  const corrected = new Map(labels);
  for (const { id, filter } of readTable(path, correctionRow)) {
    const label = labels.get(id);
    if (!label) throw new InputError(`${path}: there is no label ${id} to correct.`);
    corrected.set(id, { ...label, filters: filter });
  }
  return corrected;
}
