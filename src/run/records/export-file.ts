// The export format (docs/reference/records.md): JSON Lines, with a header first and a count last.
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { sha256, validate } from "../../core/files.js";
import {
  type EpisodeRecord,
  episodeHeadSchema,
  episodeLabel,
  MAX_STEPS,
  pinnedGame,
  plannedEpisodes,
  type RecordedCall,
  type RunRecord,
  recordedCallSchema,
  runSchema,
  type Step,
  stepSchema,
} from "../../core/record.js";
import { publishedRecord, publishedRun } from "../../report/published.js";
import { upgradeAssessment, upgradeKey, upgradeSettings } from "../../store/migrations/records.js";
import { packMilestones, unpackMilestones } from "../../store/milestones.js";
import { jsonLines, type Line, peek } from "./json-lines.js";

const FORMAT = "textquests-run";
const FORMAT_VERSION = 3;
/** Shorter texts are cheaper to repeat than to refer to. */
const MIN_SHARED_CHARS = 60;

/** Detects edits that a replay would not, such as swapping synonyms. It is not a signature. */
function checksum({ step, move, observation }: Step): string {
  return sha256(
    JSON.stringify([step, move?.action, move?.reasoning, observation.text, observation.score]),
  ).slice(0, 12);
}

/** A text that contains another stored text, verbatim or JSON-escaped, is stored as what surrounds it. */
const around = z.strictObject({ before: z.string(), escaped: z.boolean(), after: z.string() });

const formOf = (part: string, escaped: boolean): string =>
  escaped ? JSON.stringify(part).slice(1, -1) : part;

function without(text: string | null, part?: string | null): string | null | z.infer<typeof around> {
  if (!text || !part || part.length < MIN_SHARED_CHARS) return text;
  for (const escaped of [false, true]) {
    const form = formOf(part, escaped);
    const at = text.indexOf(form);
    if (at >= 0) return { before: text.slice(0, at), escaped, after: text.slice(at + form.length) };
  }
  return text;
}

function rejoined(stored: unknown, part: unknown): unknown {
  const { data } = typeof stored === "object" ? around.safeParse(stored) : {};
  return data && typeof part === "string" ? data.before + formOf(part, data.escaped) + data.after : stored;
}

export function* exportLines({ run, episodes }: RunRecord): Generator<string> {
  const line = (value: object): string => `${JSON.stringify(value)}\n`;
  yield line({ format: FORMAT, version: FORMAT_VERSION, run: publishedRun(run) });
  let count = 0;
  for (const record of episodes) {
    const { steps, calls, ...episode } = publishedRecord(run, record);
    yield line({ type: "episode", ...episode, steps: steps.length, calls: calls.length });
    for (const step of steps)
      yield line({
        type: "step",
        ...step,
        assessment: {
          ...step.assessment,
          milestones: step.assessment.milestones && packMilestones(step.assessment.milestones),
        },
        checksum: checksum(step),
      });
    for (const call of calls) {
      const text = without(call.text, steps[call.step]?.move?.reasoning);
      yield line({ type: "call", ...call, text, keptReasoning: without(call.keptReasoning, call.thinking) });
    }
    count++;
  }
  yield line({ type: "end", episodes: count });
}

export interface ExportedEpisode extends EpisodeRecord {
  /** The first step that does not match its checksum. */
  editedStep: number | undefined;
}

export const isExport = (path: string): boolean =>
  peek(path, 0, 100).replace(/\s/g, "").startsWith(`{"format":"${FORMAT}"`);

const counts = z.object({ type: z.literal("episode"), steps: z.int().min(1), calls: z.int().min(0) });
const milestoneId = z.int().min(0).max(MAX_STEPS);
const packedAssessment = z.looseObject({
  milestones: z
    .array(z.number().or(z.tuple([milestoneId, milestoneId])))
    .max(1000)
    .transform(unpackMilestones)
    .optional(),
});
const fields = (line: Line): Record<string, unknown> => validate(z.looseObject({}), line.value, line.where);

/** Validates the header and the last line at once, and each episode as it is read. */
export function readExport(path: string): Pick<RunRecord, "run"> & { episodes: Iterable<ExportedEpisode> } {
  if (!isExport(path)) throw new InputError(`${path} is not a run exported by textquests.`);
  const end = peek(path, -200, 200).match(/\{\s*"type":\s*"end",\s*"episodes":\s*(\d+)\s*\}\s*$/);
  if (!end) throw new InputError(`${path} is truncated: its last line is missing.`);

  const [header = { value: undefined, where: path }] = jsonLines(path);
  const { version, run: stored } = validate(
    z.object({ version: z.int(), run: z.looseObject({}) }),
    header.value,
    header.where,
  );
  if (version > FORMAT_VERSION)
    throw new InputError(`${path} is in format ${version}, from a newer textquests. Upgrade to read it.`);
  const isOld = version < FORMAT_VERSION;
  const upgraded = {
    run: isOld ? { ...stored, settings: upgradeSettings(stored.settings, stored.scorer) } : stored,
  };
  const { run } = validate(
    z.object({
      run: runSchema.refine(({ settings }) => !settings.keyFile, "it refers to a file of API keys"),
    }),
    upgraded,
    header.where,
  );
  const planned = new Map(plannedEpisodes(run.settings).map((key) => [episodeLabel(key), key.seed]));
  const seen = new Set<string>();

  function readEpisode(next: () => Line): ExportedEpisode {
    const head = next();
    const { steps: stepCount, calls: callCount } = validate(counts, head.value, head.where);
    const episode = validate(
      episodeHeadSchema,
      { ...fields(head), key: upgradeKey(fields(head).key) },
      head.where,
    );
    const label = episodeLabel(episode.key);
    if (
      planned.get(label) !== episode.key.seed ||
      seen.size === seen.add(`${label} ${episode.discarded}`).size
    )
      throw new InputError(`${head.where}: ${label} is repeated, or is not in the run's settings.`);
    const { metrics } = pinnedGame(run, episode.key.game);

    const steps: Step[] = [];
    const calls: RecordedCall[] = [];
    let editedStep: number | undefined;
    while (steps.length < stepCount) {
      const line = next();
      const given = fields(line);
      const assessment = isOld
        ? upgradeAssessment(given.assessment, metrics)
        : validate(packedAssessment, given.assessment, line.where);
      const step = validate(
        stepSchema,
        { ...given, assessment },
        `${line.where} (${label}, step ${steps.length})`,
      );
      if (step.step !== steps.length || (step.move === null) !== (step.step === 0))
        throw new InputError(`${line.where}: expected step ${steps.length} of ${label}.`);
      if (given.checksum !== checksum(step)) editedStep ??= step.step;
      steps.push(step);
    }
    while (calls.length < callCount) {
      const line = next();
      const given = fields(line);
      const text = rejoined(given.text, steps[Number(given.step)]?.move?.reasoning ?? "");
      calls.push(
        validate(
          recordedCallSchema,
          { ...given, text, keptReasoning: rejoined(given.keptReasoning, given.thinking) },
          line.where,
        ),
      );
    }
    return { ...episode, steps, calls, editedStep };
  }

  function* episodes(): Generator<ExportedEpisode> {
    const lines = jsonLines(path);
    const next = (): Line => lines.next().value ?? { value: undefined, where: `${path}, at its end` };
    try {
      next();
      for (let read = 0; read < Number(end?.[1]); read++) yield readEpisode(next);
      const last = next();
      validate(z.object({ type: z.literal("end") }), last.value, last.where);
      if (!lines.next().done) throw new InputError(`${last.where}: the run ends here, but the file goes on.`);
    } finally {
      lines.return(undefined);
    }
  }
  return { run, episodes: episodes() };
}
