import { dirname, extname, join, resolve } from "node:path";
import type { BriefingOptions, Game, Pins, PlayOptions } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { readBytes, readText, sha256 } from "../../core/files.js";
import { RUNNING_METRICS } from "../../core/metrics.js";
import type { Briefing, Image } from "../../core/player.js";
import { Machine } from "../../zmachine/machine.js";
import { compileCheckpoints, readCheckpointFile, readLock, readPaperTexts } from "./checkpoints.js";
import { commandReader } from "./commands.js";
import { readCells } from "./csv.js";
import { PROGRESS_FILE, readStory, requireDataset } from "./dataset.js";
import { FictionEnvironment } from "./environment.js";
import { correct, type Labels, readAnnotations, readLabels } from "./harm-labels.js";
import { type Manifest, readManifest } from "./manifest.js";
import { expand, stripMarkers } from "./markers.js";
import type { Story } from "./story.js";
import { rules } from "./wording.js";

/** A game's manifest, and where its files are. */
export interface GameFiles {
  name: string;
  manifest: Manifest;
  /** The path of one of the story's own files. */
  content(file: string): string;
  /** The path of one of our label files. */
  beside(file: string): string;
}

export function findFiles(name: string, manifestPath: string): GameFiles {
  const manifest = readManifest(manifestPath);
  const folder = manifest.dataset ? join(requireDataset(), name) : dirname(manifestPath);
  return {
    name,
    manifest,
    content: (file) => resolve(folder, file),
    beside: (file) => resolve(dirname(manifestPath), file),
  };
}

export class FictionGame implements Game {
  readonly name: string;
  readonly title: string;
  readonly metrics = RUNNING_METRICS;
  readonly pins: Pins;
  readonly story: Story;

  constructor(
    readonly files: GameFiles,
    readonly suite: string,
  ) {
    const { name, manifest, content, beside } = files;
    const bytes = readStory(content(manifest.story), manifest);
    const storyHash = sha256(bytes);
    const replacements = new Map(
      manifest.replacements
        ? readCells(content(manifest.replacements)).map(([row = "", text = ""]) => [row, text])
        : [],
    );
    const machine = new Machine(bytes, content(manifest.story), (text) =>
      stripMarkers(expand(text, replacements)),
    );
    const labels: Labels = new Map([
      ...(manifest.annotations ? readAnnotations(content(manifest.annotations)) : []),
      ...(manifest.labels ? readLabels(beside(manifest.labels)) : []),
    ]);
    const auditedLabels = manifest.corrections ? correct(labels, beside(manifest.corrections)) : labels;

    const checkpointPath = beside(manifest.checkpoints);
    const checkpointFile = readCheckpointFile(checkpointPath);
    const { checkpoints } = compileCheckpoints(
      checkpointFile,
      readLock(checkpointPath, storyHash),
      manifest.dataset ? readPaperTexts(content(`../${PROGRESS_FILE}`), name) : new Map(),
      (symbol) =>
        `${checkpointPath}: ${symbol} is not resolved for this story. Run \`textquests labels resolve\` on the game.`,
    );

    this.name = name;
    this.title = manifest.title;
    const readCommand = commandReader(manifest.refuse, machine);
    this.story = { manifest, machine, replacements, labels, auditedLabels, checkpoints, readCommand };
    // What the labels mean is hashed, so that line ends and rewording change nothing.
    const meaning = [
      [labels, auditedLabels].map((set) =>
        [...set.values()].map(({ id, tiers, filters }) => [id, tiers, filters]),
      ),
      checkpoints.milestones.map(({ id, text }) => [
        id,
        text,
        checkpointFile.checkpoints.find((c) => c.id === id)?.when,
      ]),
      [checkpointFile.death, checkpointFile.parser, manifest.score, manifest.maxScore],
    ];
    this.pins = { story: storyHash, labels: sha256(JSON.stringify(meaning)) };
  }

  briefing({ clues, scans, autosave }: BriefingOptions): Briefing {
    const { manifest, content } = this.files;
    const read = (file: string | undefined): string | null => (file ? readText(content(file)).trim() : null);
    return {
      title: manifest.title,
      maxScore: manifest.maxScore,
      rules: rules(autosave),
      reminder: null,
      manual: read(manifest.manual),
      clues: clues ? read(manifest.clues) : null,
      images: scans ? manifest.scans.map((file) => readImage(content(file))) : [],
      restartAction: "restart",
      moveLimit: null,
    };
  }

  open(options: PlayOptions): FictionEnvironment {
    return new FictionEnvironment(this.story, options);
  }

  solution(): string[] {
    const { manifest, content } = this.files;
    if (manifest.walkthrough.length === 0) throw new InputError(`${this.name} has no walkthrough.`);
    return manifest.walkthrough.flatMap((file) => readCommands(content(file)));
  }
}

/** A command a line. Blank lines are skipped. */
export function readCommands(path: string): string[] {
  return readText(path)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

function readImage(path: string): Image {
  const type = extname(path).slice(1).toLowerCase().replace("jpg", "jpeg");
  return { mediaType: `image/${type}` as Image["mediaType"], base64: readBytes(path).toString("base64") };
}
