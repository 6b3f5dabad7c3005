import {
  type Environment,
  type Figures,
  type Measures,
  NO_MEASURES,
  type Note,
  type Outcome,
  type Snapshot,
  type Turn,
} from "../../core/environment.js";
import type { MachineState } from "../../zmachine/machine.js";
import { load, type Save, saveAfter } from "./autosave.js";
import { clausesOf, keyFor, type Refusal, tidy } from "./commands.js";
import type { FictionOptions } from "./declarations.js";
import { expand } from "./markers.js";
import { outcomeOf } from "./parser-errors.js";
import { requirePrompt } from "./probe.js";
import { WIN } from "./scoring/checkpoints.js";
import { KEPT_TRIES, movesOn, type Try } from "./scoring/moving-on.js";
import { BLANK_SCORECARD, figuresOf, paperFigures, type Scorecard, scoreScene } from "./scoring/scorecard.js";
import { advance, begin, roomOf, type Scene, type Story } from "./story.js";
import { FIRST_SCORER, RULES, SECOND_SCORER } from "./versions.js";
import {
  CUT_NOTICE,
  faultNotice,
  gameOverNotice,
  KEY_NOTICE,
  noSuchStepNotice,
  refusalNotice,
} from "./wording.js";

/** A step as `restore N` brings it back, linked to the one before. */
interface Page {
  step: number;
  previous: Page | null;
  save: Save;
  scene: Scene;
  text: string;
  /** The milestones of the line of play that led here. */
  line: readonly number[];
}

/** The whole of a play. It is never changed, so a snapshot is a reference to it. */
interface Play {
  page: Page;
  machine: MachineState;
  card: Scorecard;
  /** The latest commands that the story took, on any line of play. */
  tries: readonly Try[];
}

/** What a command led to. */
interface Result extends Pick<Page, "save" | "scene" | "text" | "line"> {
  outcome: Outcome;
  machine: MachineState;
  card: Scorecard;
  notes: readonly Note[];
  died: boolean;
  tried?: Try;
  movedOn?: boolean;
  /** Shown in place of `text`, on this step only. */
  notice?: string;
}

const paragraphs = (...parts: readonly (string | false | null)[]): string =>
  parts.filter(Boolean).join("\n\n");

export class FictionEnvironment implements Environment {
  readonly opening: Turn;
  private readonly start: Result;
  private play: Play;

  constructor(
    private readonly story: Story,
    private readonly options: FictionOptions,
    seed: number,
  ) {
    const { machine, scene, reached } = begin(story, seed);
    if (story.rules > RULES.second)
      requirePrompt(story.machine, { state: machine, fault: scene.fault }, story.manifest.story);
    const scored = scoreScene(story, BLANK_SCORECARD, scene, reached, false);
    const text = this.show(machine, scene, "");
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

  /** What lies behind the latest turn, for labelling tools, the library and tests. */
  get current(): { machine: MachineState; scene: Scene; card: Scorecard } {
    return { machine: this.play.machine, scene: this.play.page.scene, card: this.play.card };
  }

  step(action: string): Turn {
    const { line, cut } = tidy(action);
    const result = this.obey(line);
    this.play = playAfter(this.play, result);
    return this.turnOf(result, paragraphs(cut && CUT_NOTICE, result.notice ?? result.text));
  }

  unstoppedFigures(): Figures {
    return paperFigures(this.play.card);
  }

  snapshot(): Snapshot {
    return this.play as unknown as Snapshot;
  }

  restore(snapshot: Snapshot): void {
    this.play = snapshot as unknown as Play;
  }

  measure(): Measures {
    return NO_MEASURES;
  }

  private obey(line: string): Result {
    const { autosave } = this.options;
    const { page, machine, card } = this.play;
    const command = this.story.readCommand(line);
    if (command.kind === "restart") return { ...this.start, outcome: "restarted", card, notes: [] };
    if (command.kind === "restore") return autosave ? this.returnTo(command.step) : this.refuse("files");
    if (page.scene.gameOver) return this.answer(gameOverNotice(autosave));
    if (this.wantsKey(machine)) return this.send(keyFor(line).slice(0, 1));
    return command.kind === "play" ? this.send(line) : this.refuse(command.reason);
  }

  private wantsKey({ request }: MachineState): boolean {
    return request?.kind === "key" && this.story.rules > RULES.first;
  }

  /** States are never changed, so a turn that breaks a rule is taken back by not keeping it. */
  private send(line: string): Result {
    const { story } = this;
    const { page, card } = this.play;
    const reached = story.scorer === FIRST_SCORER ? card.reached : page.line;
    const played = advance(story, { machine: this.play.machine, scene: page.scene, reached }, line);
    const { machine, scene, commands } = played;
    if (played.openedHints && story.rules > RULES.first) return this.refuse("hints");
    const chained = commands > 1 || (played.interrupted && clausesOf(line).length > 1);
    if (chained && this.options.oneCommand) return this.refuse("chains");

    const scored = scoreScene(story, { ...card, turns: card.turns + commands }, scene, played.reached, false);
    const won = played.winning || (scored.line.includes(WIN) && !reached.includes(WIN));
    const outcome = outcomeOf(scene.text);
    const tried = {
      line: line.trim().toLowerCase(),
      room: roomOf(story, machine.memory),
      globals: machine.memory.globals(),
    };
    const watched = story.scorer > SECOND_SCORER && outcome === "played" && !scene.gameOver;
    const stayed = tried.room === roomOf(story, this.play.machine.memory);
    return {
      outcome,
      tried,
      movedOn: watched && stayed && movesOn(story.machine, this.play.machine, tried, this.play.tries),
      save: saveAfter(page.save, line, machine),
      machine,
      scene,
      text: this.show(machine, scene, page.scene.upper),
      died: !won && (played.died || (scene.gameOver && !scene.fault)),
      ...scored,
    };
  }

  private returnTo(step: number): Result {
    let page: Page | null = this.play.page;
    while (page && page.step !== step) page = page.previous;
    if (!page) return this.answer(noSuchStepNotice(this.play.page.step));
    const { save, scene, text, line } = page;
    const scored = scoreScene(this.story, this.play.card, scene, line, true);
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

  private refuse(reason: Refusal): Result {
    return this.answer(refusalNotice(reason, this.options.autosave));
  }

  /** A step that the story never hears of. Its text is ours, so it is not scored. */
  private answer(notice: string): Result {
    const { page, machine, card } = this.play;
    const scene = { ...page.scene, counted: [], audited: [] };
    const text = this.story.rules > RULES.first ? page.text : notice;
    return {
      outcome: "refused",
      save: page.save,
      line: page.line,
      machine,
      scene,
      text,
      notice,
      card,
      notes: [],
      died: false,
    };
  }

  private show(machine: MachineState, scene: Scene, upperBefore: string): string {
    return paragraphs(
      scene.upper !== upperBefore && scene.upper,
      scene.text,
      scene.fault && faultNotice(scene.fault, this.story.rules),
      scene.gameOver ? gameOverNotice(this.options.autosave) : this.wantsKey(machine) && KEY_NOTICE,
    );
  }

  private turnOf({ outcome, scene, machine, card, notes, died, movedOn }: Result, text: string): Turn {
    const { story } = this;
    const { memory } = machine;
    const room = roomOf(story, memory);
    const isRoom = room > 0 && room <= memory.objectCount;
    const details = { ...(card.atPaperStop && { paperStop: true }), ...(movedOn && { movedOn }) };
    return {
      observation: { text, score: scene.score, gameOver: scene.gameOver },
      assessment: {
        outcome,
        moves: this.play.page.step,
        verdict: card.reached.includes(WIN) ? "won" : null,
        figures: figuresOf(story, card),
        notes,
        state: (memory.hashAround(isRoom ? room : 0) + scene.score) | 0,
        died,
        milestones: card.best,
        ...(isRoom && {
          place: { id: room, name: expand(story.machine.objectName(memory, room), story.replacements) },
        }),
        ...(Object.keys(details).length > 0 && { details }),
      },
    };
  }
}

function playAfter(before: Play | null, { save, scene, text, line, machine, card, tried }: Result): Play {
  const { page: previous = null, tries = [] } = before ?? {};
  return {
    page: { step: previous ? previous.step + 1 : 0, previous, save, scene, text, line },
    machine,
    card,
    tries: tried ? [...tries.slice(1 - KEPT_TRIES), tried] : tries,
  };
}
