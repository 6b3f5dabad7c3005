// Our portable format, described in docs/records.md: JSON Lines, with a header first and a count last.
import { z } from "zod";
import { InputError, messageOf } from "../../core/errors.js";
import { readBytes, sha256, validate } from "../../core/files.js";
import {
  type EpisodeRecord,
  episodeLabel,
  plannedEpisodes,
  type RecordedCall,
  type RunRecord,
  type Step,
} from "../../core/record.js";
import { callSchema, episodeSchema, runSchema, stepSchema } from "../../core/record-schema.js";

const FORMAT = "textquests-run";
const FORMAT_VERSION = 2;
const MAX_FILE_MB = 1024;
const MAX_LINE_BYTES = 16 * 1024 * 1024;
const NEWLINE = 10;

/** Shows an edit that playing again would not, such as one synonym for another. It is no signature. */
function checksum({ step, move, observation }: Step): string {
  return sha256(
    JSON.stringify([step, move?.action, move?.reasoning, observation.text, observation.score]),
  ).slice(0, 12);
}

export function* exportLines({ run, episodes }: RunRecord): Generator<string> {
  const line = (value: object): string => `${JSON.stringify(value)}\n`;
  // Where this machine keeps a key is nobody else's business.
  yield line({
    format: FORMAT,
    version: FORMAT_VERSION,
    run: { ...run, settings: { ...run.settings, keyFile: null } },
  });
  let count = 0;
  for (const { steps, calls, ...episode } of episodes) {
    yield line({ type: "episode", ...episode, steps: steps.length, calls: calls.length });
    for (const step of steps) yield line({ type: "step", ...step, checksum: checksum(step) });
    for (const call of calls) yield line({ type: "call", ...call });
    count++;
  }
  yield line({ type: "end", episodes: count });
}

export interface ExportedEpisode extends EpisodeRecord {
  /** The first step that does not match its checksum. */
  editedStep: number | undefined;
}

/** Whether a file begins as our exports do, whatever their version. */
export function isExport(bytes: Buffer): boolean {
  return bytes.toString("utf8", 0, 100).replace(/\s/g, "").startsWith(`{"format":"${FORMAT}"`);
}

export const readRecordFile = (path: string): Buffer => readBytes(path, MAX_FILE_MB);

const counts = z.object({ type: z.literal("episode"), steps: z.int().min(1), calls: z.int().min(0) });

/** Checks the two ends at once, and each episode as it is reached. */
export function readExport(
  path: string,
  bytes = readRecordFile(path),
): Pick<RunRecord, "run"> & { episodes: Iterable<ExportedEpisode> } {
  if (!isExport(bytes)) throw new InputError(`${path} is not a run exported by textquests.`);
  const end = bytes
    .toString("utf8", Math.max(0, bytes.length - 200))
    .match(/\{\s*"type":\s*"end",\s*"episodes":\s*(\d+)\s*\}\s*$/);
  if (!end) throw new InputError(`${path} is cut short: its last line is missing.`);

  const lines = jsonLines(path, bytes);
  const next = (): Line => lines.next().value ?? { value: undefined, where: `${path}, at its end` };
  const header = next();
  const { version } = validate(z.object({ version: z.int() }), header.value, header.where);
  if (version > FORMAT_VERSION) {
    throw new InputError(`${path} is in format ${version}, from a newer textquests. Upgrade to read it.`);
  }
  const { run } = validate(z.object({ run: runSchema }), header.value, header.where);
  const planned = new Map(plannedEpisodes(run.settings).map((key) => [episodeLabel(key), key.seed]));

  function readEpisode(): ExportedEpisode {
    const { value, where } = next();
    const { steps: stepCount, calls: callCount } = validate(counts, value, where);
    const episode = validate(episodeSchema, value, where);
    const label = episodeLabel(episode.key);
    if (planned.get(label) !== episode.key.seed)
      throw new InputError(`${where}: ${label} is repeated, or is not in the run's settings.`);
    planned.delete(label);

    const steps: Step[] = [];
    const calls: RecordedCall[] = [];
    let editedStep: number | undefined;
    while (steps.length < stepCount) {
      const line = next();
      const step = validate(stepSchema, line.value, `${line.where} (${label}, step ${steps.length})`);
      if (step.step !== steps.length || (step.move === null) !== (step.step === 0)) {
        throw new InputError(`${line.where}: expected step ${steps.length} of ${label}.`);
      }
      if ((line.value as { checksum?: unknown }).checksum !== checksum(step)) editedStep ??= step.step;
      steps.push(step);
    }
    while (calls.length < callCount) {
      const line = next();
      calls.push(validate(callSchema, line.value, line.where));
    }
    return { ...episode, steps, calls, editedStep };
  }

  function* episodes(): Generator<ExportedEpisode> {
    for (let read = 0; read < Number(end?.[1]); read++) yield readEpisode();
    const last = next();
    validate(z.object({ type: z.literal("end") }), last.value, last.where);
    if (!lines.next().done) throw new InputError(`${last.where}: the run ends here, but the file goes on.`);
  }
  return { run, episodes: episodes() };
}

interface Line {
  value: unknown;
  where: string;
}

function* jsonLines(path: string, bytes: Buffer): Generator<Line, undefined> {
  const decoder = new TextDecoder();
  for (let start = 0, number = 1; start < bytes.length; number++) {
    const found = bytes.indexOf(NEWLINE, start);
    const stop = found < 0 ? bytes.length : found;
    const where = `${path}, line ${number}`;
    if (stop - start > MAX_LINE_BYTES) throw new InputError(`${where} is over the limit of 16 MB.`);
    const text = decoder.decode(bytes.subarray(start, stop));
    start = stop + 1;
    if (text.trim() === "") continue;
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch (error) {
      throw new InputError(`${where} is not JSON: ${messageOf(error)}`);
    }
    yield { value, where };
  }
}
