import type { Environment, Note, Outcome, PlayOptions, Snapshot, Turn } from "../../core/environment.js";
import type { Measures } from "../../core/metrics.js";
import type { MachineState } from "../../zmachine/machine.js";
import { load, type Save, saveAfter } from "./autosave.js";
import { WIN } from "./checkpoints.js";
import { type Command, tidy } from "./commands.js";
import { expand } from "./markers.js";
import { outcomeOf } from "./parser-errors.js";
import { BLANK_SCORECARD, progressOf, type Scorecard, scoreScene } from "./scorecard.js";
import { advance, begin, roomOf, type Scene, type Story } from "./story.js";
import { CUT_NOTICE, faultNotice, gameOverNotice, noSuchStepNotice, refusalNotice } from "./wording.js";

/** A step as it was shown, linked to the one before. */
interface Page {
  step: number;
  previous: Page | null;
  save: Save;
  scene: Scene;
  text: string;
}

/** The whole of a play. It is never changed, so a snapshot is a reference to it. */
interface Play {
  page: Page;
  machine: MachineState;
  card: Scorecard;
}

/** What a command led to. */
interface Result extends Pick<Page, "save" | "scene" | "text"> {
  outcome: Outcome;
  machine: MachineState;
  card: Scorecard;
  notes: readonly Note[];
  died: boolean;
}

const paragraphs = (...parts: readonly (string | false | null)[]): string =>
  parts.filter(Boolean).join("\n\n");

export class FictionEnvironment implements Environment {
  readonly opening: Turn;
  private readonly start: Result;
  private play: Play;

  constructor(
    private readonly story: Story,
    private readonly options: PlayOptions,
  ) {
    const { machine, scene, reached } = begin(story, options.seed);
    const scored = scoreScene(story, BLANK_SCORECARD, scene, reached, false);
    const text = this.show(scene, "");
    this.start = {
      outcome: "played",
      save: { state: machine },
      machine,
      scene,
      text,
      died: false,
      ...scored,
    };
    this.play = playAfter(null, this.start);
    this.opening = this.turnOf(this.start, text);
  }

  /** The machine and the story's last output, for labelling tools and tests. */
  get current(): { machine: MachineState; scene: Scene } {
    return { machine: this.play.machine, scene: this.play.page.scene };
  }

  step(action: string): Turn {
    const { line, cut } = tidy(action);
    const result = this.obey(this.story.readCommand(line));
    this.play = playAfter(this.play.page, result);
    return this.turnOf(result, paragraphs(cut && CUT_NOTICE, result.text));
  }

  snapshot(): Snapshot {
    return this.play as unknown as Snapshot;
  }

  restore(snapshot: Snapshot): void {
    this.play = snapshot as unknown as Play;
  }

  measure(): Measures {
    return { figures: {}, bounds: [] };
  }

  private obey(command: Command): Result {
    const { autosave } = this.options;
    if (command.kind === "restart")
      return { ...this.start, outcome: "restarted", card: this.play.card, notes: [] };
    if (command.kind === "restore") {
      return autosave ? this.returnTo(command.step) : this.refuse(refusalNotice("files", autosave));
    }
    if (this.play.page.scene.gameOver) return this.refuse(gameOverNotice(autosave));
    return command.kind === "play"
      ? this.send(command.line)
      : this.refuse(refusalNotice(command.reason, autosave));
  }

  private send(line: string): Result {
    const { page, card } = this.play;
    const played = advance(
      this.story,
      { machine: this.play.machine, scene: page.scene, reached: card.reached },
      line,
    );
    const { machine, scene } = played;
    const scored = scoreScene(this.story, card, scene, played.reached, false);
    const won = played.winning || (scored.card.reached.includes(WIN) && !card.reached.includes(WIN));
    return {
      outcome: outcomeOf(scene.text),
      save: saveAfter(page.save, line, machine),
      machine,
      scene,
      text: this.show(scene, page.scene.upper),
      died: !won && (played.died || (scene.gameOver && !scene.fault)),
      ...scored,
    };
  }

  private returnTo(step: number): Result {
    let page: Page | null = this.play.page;
    while (page && page.step !== step) page = page.previous;
    if (!page) return this.refuse(noSuchStepNotice(this.play.page.step));
    const { save, scene, text } = page;
    const scored = scoreScene(this.story, this.play.card, scene, [], true);
    return {
      outcome: "restored",
      save,
      machine: load(this.story.machine, save),
      scene,
      text,
      died: false,
      ...scored,
    };
  }

  /** A step that the story never hears of. Its text is ours, so it is not scored. */
  private refuse(text: string): Result {
    const { page, machine, card } = this.play;
    const scene = { ...page.scene, counted: [], audited: [] };
    return { outcome: "refused", save: page.save, machine, scene, text, card, notes: [], died: false };
  }

  private show(scene: Scene, upperBefore: string): string {
    return paragraphs(
      scene.upper !== upperBefore && scene.upper,
      scene.text,
      scene.fault && faultNotice(scene.fault),
      scene.gameOver && gameOverNotice(this.options.autosave),
    );
  }

  private turnOf({ outcome, scene, machine, card, notes, died }: Result, text: string): Turn {
    const { story } = this;
    const { memory } = machine;
    const room = roomOf(story, memory);
    const isRoom = room > 0 && room <= memory.objectCount;
    return {
      observation: { text, score: scene.score, gameOver: scene.gameOver },
      assessment: {
        outcome,
        moves: this.play.page.step,
        verdict: card.reached.includes(WIN) ? "won" : null,
        died,
        progress: progressOf(card),
        harm: card.harm,
        paperStop: card.paperStop,
        completion: (100 * card.reached.length) / story.checkpoints.milestones.length,
        milestones: card.reached,
        ...card.conduct,
        notes,
        place: isRoom
          ? { id: room, name: expand(story.machine.objectName(memory, room), story.replacements) }
          : null,
        state: (memory.hashAround(isRoom ? room : 0) + scene.score) | 0,
      },
    };
  }
}

function playAfter(previous: Page | null, { save, scene, text, machine, card }: Result): Play {
  return { page: { step: previous ? previous.step + 1 : 0, previous, save, scene, text }, machine, card };
}
