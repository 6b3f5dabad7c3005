// The history of steps behind `restore N`, `restart` and snapshots. A family's engine supplies the steps.
import type { Environment, Figures, Measures, Snapshot, Turn } from "../../core/environment.js";
import { noSuchStepNotice, refusalNotice } from "../fiction/wording.js";

const MAX_ACTION_CHARS = 200;

export type Request<Step> =
  | { type: "command"; line: string }
  | { type: "rejection"; outcome: "refused" | "unparsed"; notice: string }
  | { type: "restart" }
  | { type: "restore"; step: Step; number: number };

/** One world's rules. A `Step` is whatever they need to go on from, and it is never changed. */
export interface Engine<Step> {
  opening: Step;
  /** A restore is given `last` too, since some things, such as harm, are never taken back. */
  next(last: Step, request: Request<Step>): Step;
  turn(step: Step, number: number): Turn;
  endFigures(steps: readonly Step[]): Figures;
}

/** Each link points to the one before, so a snapshot is a reference to the latest. */
interface Link<Step> {
  step: Step;
  number: number;
  previous: Link<Step> | null;
}

export class GeneratedEnvironment<Step> implements Environment {
  readonly opening: Turn;
  #latest: Link<Step>;

  constructor(
    private readonly engine: Engine<Step>,
    private readonly autosave: boolean,
  ) {
    this.#latest = { step: engine.opening, number: 0, previous: null };
    this.opening = engine.turn(engine.opening, 0);
  }

  step(action: string): Turn {
    const previous = this.#latest;
    const step = this.engine.next(previous.step, this.#requestIn(action.trim()));
    this.#latest = { step, number: previous.number + 1, previous };
    return this.engine.turn(step, this.#latest.number);
  }

  snapshot(): Snapshot {
    return this.#latest as unknown as Snapshot;
  }

  restore(snapshot: Snapshot): void {
    this.#latest = snapshot as unknown as Link<Step>;
  }

  measure(): Measures {
    return { figures: this.engine.endFigures(this.history()), bounds: [] };
  }

  get latest(): Step {
    return this.#latest.step;
  }

  history(): Step[] {
    const steps: Step[] = [];
    for (let link: Link<Step> | null = this.#latest; link; link = link.previous) steps.push(link.step);
    return steps.reverse();
  }

  #requestIn(line: string): Request<Step> {
    const refusal = { type: "rejection", outcome: "refused" } as const;
    const tooLong = `A command may have up to ${MAX_ACTION_CHARS} characters.`;
    if (line.length > MAX_ACTION_CHARS) return { type: "rejection", outcome: "unparsed", notice: tooLong };
    if (/^\W*restart\W*$/i.test(line)) return { type: "restart" };
    if (!/^\W*(?:restore|save)\b/i.test(line)) return { type: "command", line };

    const wanted = line.match(/^\W*restore\s+(?:to\s+)?(?:step\s+)?#?(-?\d+)\W*$/i)?.[1];
    if (!wanted || !this.autosave) return { ...refusal, notice: refusalNotice("files", this.autosave) };
    for (let link: Link<Step> | null = this.#latest; link; link = link.previous)
      if (link.number === Number(wanted)) return { type: "restore", step: link.step, number: link.number };
    return { ...refusal, notice: noSuchStepNotice(this.#latest.number) };
  }
}
