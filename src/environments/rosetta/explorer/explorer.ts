// How the explorer decides what to do next.
import type { Move } from "../../../core/agent.js";
import { groupBy } from "../../../core/collections.js";
import { pick } from "../../../core/random.js";
import type { Fact } from "../../generated/facts.js";
import { range } from "../../generated/rows.js";
import { type Exit, isCompass } from "../atlas.js";
import { type Clause, english, translation, written } from "../language/clause.js";
import { scopeOf, truthOf } from "../language/truth.js";
import { arrange, type PlannedStep, routeCommand, stepsOf, wentAsPlanned } from "../planner.js";
import { bestExperiment, type Experiment } from "./experiments.js";
import { EFFORT, type Inscribed } from "./glossary.js";
import { type Door, type KnownRoom, Notebook } from "./notebook.js";
import type { Reading } from "./readings.js";

/** How many guesses at a door's sentence it compares, and how many plaques it considers for an experiment. */
const [GUESSES, PLAQUES] = [8, 6];

type Play<Result = void> = Generator<Move, Result, void>;

interface Attempt {
  guess: Clause[];
  steps: PlannedStep[];
  /** The share of the door's readings that it makes true. */
  chance: number;
}

export class Explorer {
  readonly notebook = new Notebook();
  #step = 0;
  #doubtedAt = -1;

  constructor(
    /** It forgets whatever it saw or concluded more steps ago than this. */
    private readonly memory: number,
    private readonly random: () => number,
  ) {}

  read(facts: readonly Fact[], step: number): void {
    this.#step = step;
    this.notebook.read(facts, step);
    if (step > this.memory) this.notebook.forgetBefore(step - this.memory);
  }

  /** It ends when the explorer can do no more. */
  *play(): Play {
    const { notebook } = this;
    for (;;) {
      const here = notebook.atlas.rooms.get(notebook.situation.at);
      if (here?.hasScrap && !here.inscriptions.some(({ kind }) => kind === "scrap"))
        yield { action: "read scrap", reasoning: "I have forgotten what the scrap says." };
      const onward = this.#wayOnward();
      if (onward) {
        yield { action: onward, reasoning: "I have not seen all of this part yet." };
        continue;
      }
      const { door } = notebook;
      notebook.glossary.studyAll(EFFORT.passing);
      const readings = door && this.#readingsOf(door);
      const attempt = door && readings && this.#bestAttempt(door, readings);
      const isSure = attempt?.chance === 1;
      const { conclusions } = notebook.glossary;
      const experiment = door && !isSure && this.#bestExperiment(door, !attempt && notebook.hasSeenAll);
      // Looking for an experiment takes a closer look at the plaques, which may be enough.
      if (notebook.glossary.conclusions > conclusions) continue;
      const search = !isSure && !experiment && this.#wayOut((exit) => notebook.isUnexplored(exit));
      if (experiment) yield* this.#experiment(experiment);
      else if (search)
        yield { action: search, reasoning: "The door needs something that I must find again." };
      else if (door && readings && attempt) yield* this.#try(door, readings, attempt);
      else if (door && this.#doubtedAt < this.#step) this.#doubt(door);
      else return;
    }
  }

  /** The route through the nearest exit that is wanted. A passage with no way back is the last resort. */
  #wayOut(isWanted: (exit: Exit, room: KnownRoom) => boolean): string | undefined {
    const { atlas, situation } = this.notebook;
    let lastResort: string | undefined;
    for (const [name, route] of atlas.outwardFrom(situation.at, situation.parts)) {
      const room = atlas.rooms.get(name) as KnownRoom;
      for (const exit of room.exits.filter((each) => isWanted(each, room))) {
        const command = routeCommand([...route(), exit]);
        if (!exit.oneWay) return command;
        lastResort ??= command;
      }
    }
    return lastResort;
  }

  /** It sees the whole of the newest part before anything else, and then takes its stair if it cannot get lost. */
  #wayOnward(): string | undefined {
    const { atlas, situation, hasSeenAll } = this.notebook;
    const rooms = [...atlas.inPart(situation.parts - 1), ...atlas.inPart(situation.parts)];
    const untried = rooms.flatMap(({ exits }) => exits.filter(({ to }) => to === undefined));
    const passages = untried.filter(({ way }) => isCompass(way));
    const wanted = passages.length > 0 ? passages : untried.filter(({ way }) => way === "down" && hasSeenAll);
    return wanted.length > 0 ? this.#wayOut((exit) => wanted.includes(exit)) : undefined;
  }

  /** What each of the door's clauses may mean. A door can be opened, so a reading that cannot be met is wrong. */
  #readingsOf(door: readonly Inscribed[]): Clause[][] | undefined {
    const { glossary, hasSeenAll } = this.notebook;
    if (door.some(({ words, part }) => words.some((word) => !glossary.senseOf(word, part)))) return undefined;
    const all = door.map((inscribed) => {
      const clauses = distinct(glossary.study(inscribed, EFFORT.passing) ?? []);
      return hasSeenAll && clauses.length > 1
        ? clauses.filter((each) => this.#canBeMet(each, inscribed))
        : clauses;
    });
    return all.every(({ length }) => length > 0) ? all : undefined;
  }

  #bestAttempt([{ room }]: Door, readings: readonly Clause[][]): Attempt | undefined {
    const { atlas, situation } = this.notebook;
    let best: Attempt | undefined;
    const drawn = range(GUESSES).map(() => readings.map((clauses) => pick(clauses, this.random)));
    for (const [guess] of groupBy(drawn, (each) => each)) {
      const arrangement = arrange(guess, room, atlas, situation);
      const steps = arrangement && stepsOf(arrangement, atlas, situation);
      if (!steps) continue;
      const after = steps.at(-1)?.after ?? situation;
      const shares = readings.map(
        (clauses) => clauses.filter((each) => truthOf(each, atlas, after) === true).length / clauses.length,
      );
      const chance = shares.reduce((product, share) => product * share, 1);
      if (chance > (best?.chance ?? 0)) best = { guess, steps, chance };
      if (chance === 1) break;
    }
    return best;
  }

  /**
   * It considers the latest plaques that share a doubtful word with the door, and then those that share one with them.
   * It studies those of earlier parts closely only when it is stuck.
   */
  #bestExperiment(door: readonly Inscribed[], isStuck: boolean): Experiment | undefined {
    const { glossary, situation } = this.notebook;
    const related = new Set(door);
    let best: Experiment | undefined;
    for (const inscribed of related) {
      if (best && !door.includes(inscribed)) break;
      for (const word of inscribed.words.filter((each) => !glossary.isSettled(each, inscribed.part))) {
        const sense = glossary.senseOf(word, inscribed.part);
        const plaques = glossary
          .usesOf(word)
          .filter(({ kind, part }) => kind === "plaque" && glossary.senseOf(word, part) === sense);
        for (const plaque of plaques.slice(-PLAQUES).filter((each) => !related.has(each))) {
          related.add(plaque);
          const effort = isStuck || plaque.part === situation.parts ? EFFORT.needed : EFFORT.passing;
          const readings = distinct(glossary.study(plaque, effort) ?? []);
          const experiment = bestExperiment(this.notebook, plaque, readings);
          if (experiment && experiment.worth > (best?.worth ?? 0)) best = experiment;
        }
      }
    }
    return best;
  }

  /** It tells whether every step went as planned. */
  *#follow(steps: readonly PlannedStep[], reasoning: string): Play<boolean> {
    for (const step of steps) {
      yield { action: step.command, reasoning };
      if (!wentAsPlanned(step, this.notebook.situation)) return false;
    }
    return true;
  }

  *#experiment({ plaque, steps, rivals }: Experiment): Play {
    const [lit, dark] = rivals.map(english);
    yield* this.#follow(
      steps,
      `${written([plaque.words])} may mean that ${lit}, or that ${dark}. I can make only the first true, and see if the plaque is lit.`,
    );
  }

  *#try(door: Door, readings: readonly Clause[][], { guess, steps }: Attempt): Play {
    const { notebook } = this;
    const { atlas } = notebook;
    const reasoning = `The door ${readings.every(({ length }) => length === 1) ? "asks" : "may ask"} that ${translation(guess)}.`;
    if (!(yield* this.#follow(steps, reasoning))) return;
    const { scene } = notebook;
    const unsure = guess
      .flatMap((clause) => scopeOf(clause, atlas, scene))
      .filter((room) => room && !scene.floors.get(room));
    const check = unsure.length > 0 && atlas.route(scene.at, scene.parts, (room) => unsure.includes(room));
    if (check)
      return yield {
        action: routeCommand(check),
        reasoning: `${reasoning} Things there may have been moved.`,
      };

    while (this.#step < notebook.restsUntil)
      yield { action: "wait", reasoning: "The door cannot be tried yet." };
    yield { action: "open door", reasoning };
    if (notebook.situation.parts > scene.parts) {
      if (this.memory === Number.POSITIVE_INFINITY) notebook.condense(EFFORT.passing);
      return;
    }
    const [suspect, ...others] = door.filter((_, at) =>
      readings[at]?.some((each) => truthOf(each, atlas, scene) !== true),
    );
    if (suspect && others.length === 0) suspect.sightings.push({ step: this.#step, scene, isTrue: false });
    if (!suspect) this.#doubt(door);
  }

  /** Its reading of the door has failed. It suspects the clauses that cannot be met, or else all of them. */
  #doubt(door: Door): void {
    const { glossary } = this.notebook;
    this.#doubtedAt = this.#step;
    const impossible = door.filter(
      (clause) =>
        !glossary.study(clause, EFFORT.passing)?.some((each) => this.#canBeMet(each.clause, clause)),
    );
    for (const { words, part } of impossible.length > 0 ? impossible : door)
      for (const word of words) glossary.doubt(word, part);
  }

  #canBeMet(clause: Clause, { room }: Inscribed): boolean {
    return !!arrange([clause], room, this.notebook.atlas, this.notebook.situation);
  }
}

const distinct = (readings: readonly Reading[]): Clause[] =>
  groupBy(readings, ({ clause }) => Object.entries(clause).sort()).map(([{ clause }]) => clause);
