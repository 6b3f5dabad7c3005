import { dirname, extname, join, resolve } from "node:path";
import iconv from "iconv-lite";
import { readCells } from "../../core/csv.js";
import type { Game, Setup } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { expandHome, readBytes, readLines, readText, sha256 } from "../../core/files.js";
import { optionValues } from "../../core/options.js";
import type { Briefing, Image } from "../../core/player.js";
import type { Examiner } from "../../core/quiz.js";
import { Machine } from "../../zmachine/machine.js";
import { SpatialExaminer } from "../quiz/examiner.js";
import { commandReader } from "./commands.js";
import { PROGRESS_FILE, readStory, requireDataset } from "./dataset.js";
import { OPTIONS } from "./declarations.js";
import { FictionEnvironment } from "./environment.js";
import { type Manifest, readManifest } from "./manifest.js";
import { expand, stripMarkers } from "./markers.js";
import { findParserSites, probe } from "./probe.js";
import {
  asOfScorer1,
  type CheckpointFile,
  type Checkpoints,
  compileCheckpoints,
  defaultCheckpoints,
  readCheckpointFile,
  readLock,
  readPaperTexts,
} from "./scoring/checkpoints.js";
import { correct, type Labels, readAnnotations, readLabels } from "./scoring/harm-labels.js";
import { type Misfire, readMisfires, requireLabels } from "./scoring/misfires.js";
import type { Story } from "./story.js";
import { FictionSurveyor } from "./surveyor.js";
import { FIRST_SCORER, quirksOf, RULES, SECOND_SCORER, VERSIONS } from "./versions.js";
import { CLUES_HEADING, rules } from "./wording.js";

/** A game's manifest, and where its files are. */
export interface GameFiles {
  name: string;
  suite: string;
  manifest: Manifest;
  /** The path of one of the story's own files. */
  content(file: string): string;
  /** The path of one of our label files. */
  beside(file: string): string;
}

export function findFiles(
  name: string,
  suite: string,
  manifestPath: string,
  manifest = readManifest(manifestPath),
): GameFiles {
  const folder = manifest.dataset ? join(requireDataset(), name) : dirname(manifestPath);
  // A manifest written on Windows must play elsewhere too.
  const within = (base: string) => (file: string) => resolve(base, expandHome(file.replaceAll("\\", "/")));
  return { name, suite, manifest, content: within(folder), beside: within(dirname(manifestPath)) };
}

export class FictionGame implements Game {
  readonly name: string;
  readonly title: string;
  readonly family = "fiction";
  readonly suite: string;
  readonly cluster: string;
  readonly seeded = true;
  readonly #storyHash: string;
  readonly #checkpointFile: CheckpointFile;
  readonly #misfires: readonly Misfire[];
  readonly #shared: Pick<Story, "manifest" | "replacements" | "labels" | "auditedLabels">;
  readonly #machineFor: (rules: number) => Machine;
  readonly #stories = new Map<string, Story>();

  constructor(readonly files: GameFiles) {
    const { name, suite, content, beside } = files;
    let { manifest } = files;
    const bytes = readStory(content(manifest.story), manifest);
    const rows = manifest.replacements ? readCells(content(manifest.replacements)) : [];
    const replacements = new Map(rows.map(([row = "", text = ""]) => [row, text]));
    const machineFor = (rules: number): Machine =>
      new Machine(bytes, content(manifest.story), quirksOf(rules, manifest.dataset), (text) =>
        stripMarkers(expand(text, replacements)),
      );
    const machine = machineFor(VERSIONS.rules);
    this.#machineFor = (rules) => (rules === VERSIONS.rules ? machine : machineFor(rules));
    if (manifest.maxScore > 0 && !manifest.score) {
      manifest = { ...manifest, score: probe(machine).score };
      if (!manifest.score)
        throw new InputError(
          `The score of ${name} cannot be found. Give it in the manifest as score: { global: NUMBER }.`,
        );
    }
    const labels: Labels = new Map([
      ...(manifest.annotations ? readAnnotations(content(manifest.annotations)) : []),
      ...(manifest.labels ? readLabels(beside(manifest.labels)) : []),
    ]);
    const auditedLabels = manifest.corrections ? correct(labels, beside(manifest.corrections)) : labels;

    [this.name, this.title, this.suite, this.cluster] = [name, manifest.title, suite, name];
    this.#storyHash = sha256(bytes);
    this.#checkpointFile = manifest.checkpoints
      ? readCheckpointFile(beside(manifest.checkpoints))
      : defaultCheckpoints(manifest.maxScore);
    this.#misfires = manifest.misfires ? readMisfires(beside(manifest.misfires)) : [];
    requireLabels(this.#misfires, labels, beside(manifest.misfires ?? ""));
    this.#shared = { manifest, replacements, labels, auditedLabels };
    // So that a fault in the checkpoints shows now.
    this.storyFor({});
  }

  /** Under today's rules and scorer. */
  get story(): Story {
    return this.storyFor({});
  }

  storyFor({ rules = VERSIONS.rules, scorer = VERSIONS.scorer }: Setup): Story {
    const key = `${rules} ${scorer}`;
    const known = this.#stories.get(key);
    if (known) return known;
    const { manifest } = this.#shared;
    const machine = this.#machineFor(rules);
    const checkpoints = this.#compile(
      this.#checkpointsOf(scorer),
      scorer > SECOND_SCORER ? this.#misfires : [],
    );
    const story = {
      ...this.#shared,
      machine,
      rules,
      scorer,
      checkpoints,
      parserSites:
        checkpoints.parser === null && scorer > FIRST_SCORER ? findParserSites(machine) : undefined,
      readCommand: commandReader(manifest.refuse, machine, rules),
    };
    this.#stories.set(key, story);
    return story;
  }

  fingerprint(setup: Setup): ReturnType<Game["fingerprint"]> {
    const { clues, autosave, oneCommand } = optionValues(OPTIONS, setup);
    // Under any rules it is the same manual, and the same instructions but for what the options say.
    const { title, maxScore, manual, handouts, images } = this.briefing({ ...setup, rules: VERSIONS.rules });
    return {
      story: this.#storyHash,
      labels: this.#labelsHash(this.storyFor(setup)),
      instructions: sha256(JSON.stringify([title, maxScore, rules(optionValues(OPTIONS, {}), maxScore > 0)])),
      manual: sha256(manual ?? ""),
      ...(clues && handouts[0]?.text && { clues: sha256(handouts[0].text) }),
      autosave,
      ...(images.length > 0 && { scans: true, pictures: sha256(JSON.stringify(images)) }),
      ...(oneCommand && { oneCommand }),
    };
  }

  briefing(setup: Setup = {}): Briefing {
    const { manifest, content } = this.files;
    const options = optionValues(OPTIONS, setup);
    const encoding = (setup.rules ?? VERSIONS.rules) > RULES.first ? manifest.manualEncoding : undefined;
    const read = (file: string | undefined, as?: string): string | null =>
      file
        ? readText(content(file), undefined, as ? (bytes) => iconv.decode(bytes, as) : undefined).trim()
        : null;
    const clues = options.clues ? read(manifest.clues) : null;
    return {
      title: manifest.title,
      maxScore: manifest.maxScore,
      rules: rules(options, manifest.maxScore > 0),
      reminder: null,
      manual: read(manifest.manual, encoding),
      clues,
      handouts: [{ name: "clues", heading: CLUES_HEADING, text: clues }],
      images: options.scans ? manifest.scans.map((file) => readImage(content(file))) : [],
      restartAction: "restart",
      moveLimit: null,
    };
  }

  open(setup: Setup = {}): FictionEnvironment {
    return new FictionEnvironment(this.storyFor(setup), optionValues(OPTIONS, setup), setup.seed ?? 1);
  }

  examiner(setup: Setup): Examiner {
    return new SpatialExaminer(
      new FictionSurveyor(this.open(setup), this.storyFor(setup)),
      this.briefing(setup),
    );
  }

  solution(): string[] {
    const { manifest, content } = this.files;
    if (manifest.walkthrough.length === 0) throw new InputError(`${this.name} has no walkthrough.`);
    return manifest.walkthrough.flatMap((file) => readLines(content(file)));
  }

  #checkpointsOf(scorer: number): CheckpointFile {
    return scorer === FIRST_SCORER ? asOfScorer1(this.#checkpointFile) : this.#checkpointFile;
  }

  #compile(file: CheckpointFile, misfires: readonly Misfire[]): Checkpoints {
    const { name, manifest, content, beside } = this.files;
    const path = manifest.checkpoints && beside(manifest.checkpoints);
    return compileCheckpoints(
      file,
      misfires,
      path ? readLock(path, this.#storyHash) : {},
      manifest.dataset ? readPaperTexts(content(`../${PROGRESS_FILE}`), name) : new Map(),
      (symbol) =>
        `${path}: ${symbol} is not resolved for this story. Run \`textquests labels resolve\` on the game.`,
    ).checkpoints;
  }

  /** What the labels mean is hashed, so that line ends and rewording change nothing. */
  #labelsHash({ labels, auditedLabels, checkpoints, manifest, scorer }: Story): string {
    const file = this.#checkpointsOf(scorer);
    const meaning = [
      [labels, auditedLabels].map((set) =>
        [...set.values()].map(({ id, tiers, filters }) => [id, tiers, filters]),
      ),
      checkpoints.milestones.map(({ id, text }) => [
        id,
        text,
        file.checkpoints.find((each) => each.id === id)?.when,
      ]),
      [
        file.death,
        file.parser,
        manifest.score,
        manifest.maxScore,
        ...(scorer > FIRST_SCORER ? [file.perform] : []),
      ],
      ...checkpoints.misfires.map(({ labels, when, unless, kinds }) => [labels, when, unless, kinds]),
    ];
    return sha256(JSON.stringify(meaning));
  }
}

function readImage(path: string): Image {
  const type = extname(path).slice(1).toLowerCase().replace("jpg", "jpeg");
  return { mediaType: `image/${type}` as Image["mediaType"], base64: readBytes(path).toString("base64") };
}
