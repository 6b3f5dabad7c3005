// What the explorer knows, which is the facts that it has been shown, and how it gets about.
import { pick, type Random } from "../../core/random.js";
import type { Fact, FactOf, Glimpse, Skill } from "../../environments/uncharted/facts.js";
import {
  along,
  type Direction,
  type Passage,
  type Point,
  routesFrom,
  wayBack,
} from "../../environments/uncharted/laws/compass.js";
import type { Row } from "../../environments/uncharted/laws/rows.js";

/** Yields commands, and goes on once the mind has learned what came of each. */
export type Play<Result = void> = Generator<string, Result, void>;

export interface Place {
  name: string;
  point: Point;
  exits: (Passage & { shutBy?: string; to?: Place })[];
  unexamined: string[];
}

/** How many steps back it remembers a glimpse, without the skill of recall. */
const SHORT_MEMORY = 10;

export class Mind {
  step = -1;
  /** Of the latest turn. */
  latest: readonly Fact[] = [];
  /** These four are of the region that it is in. */
  places = new Map<string, Place>();
  here!: Place;
  opened = new Set<string>();
  #known: { fact: Fact; place: Place }[] = [];
  readonly #glimpses: { glimpse: Glimpse; room: string; step: number }[] = [];
  /** By room, the answer that opened its lock, as places among the lock's keys. */
  readonly answers = new Map<string, Row>();
  /** While it is in a maze, its map stays as it is. */
  inMaze = false;
  #heading: Direction | undefined;

  constructor(
    readonly without: Skill | "none",
    readonly random: Random,
  ) {}

  learn(facts: readonly Fact[]): void {
    this.step++;
    this.latest = facts;
    for (const fact of facts) {
      if (fact.kind === "opened") {
        this.opened.add(fact.lock);
        this.here.unexamined.push(...fact.reveals);
      }
      if (fact.kind === "arrived") [this.places, this.opened, this.#known] = [new Map(), new Set(), []];
      else if (fact.kind === "room") this.#enter(fact);
      else if (
        fact.kind === "procession" ||
        fact.kind === "flock" ||
        fact.kind === "holdings" ||
        fact.kind === "swap"
      )
        this.#glimpses.push({ glimpse: fact, room: this.here.name, step: this.step });
      else if (fact.kind !== "said") this.#known.push({ fact, place: this.here });
    }
    this.#heading = undefined;
  }

  #enter({ name, exits, things }: FactOf<"room">): void {
    if (this.inMaze) return;
    const from = this.here;
    const exit = from?.exits.find(({ direction }) => direction === this.#heading);
    const point = exit ? along(from.point, exit) : ([0, 0] as const);
    this.here = this.places.get(name) ?? {
      name,
      point,
      exits: exits.map((each) => ({ ...each })),
      unexamined: [...things],
    };
    this.places.set(name, this.here);
    if (!exit) return;
    exit.to = this.here;
    for (const back of this.here.exits) if (back.direction === wayBack(exit).direction) back.to = from;
  }

  /** In the latest turn. */
  saw<Kind extends Fact["kind"]>(kind: Kind): FactOf<Kind> | undefined {
    return this.latest.find((fact): fact is FactOf<Kind> => fact.kind === kind);
  }

  /** In this region, the oldest first, each with where it was learned. */
  all<Kind extends Fact["kind"]>(kind: Kind): (FactOf<Kind> & { place: Place })[] {
    return this.#known.flatMap(({ fact, place }) =>
      fact.kind === kind ? { ...(fact as FactOf<Kind>), place } : [],
    );
  }

  remembered<Kind extends Glimpse["kind"]>(kind: Kind): (FactOf<Kind> & { room: string })[] {
    const since = this.without === "recall" ? this.step - SHORT_MEMORY : 0;
    return this.#glimpses.flatMap(({ glimpse, room, step }) =>
      glimpse.kind === kind && step >= since ? { ...(glimpse as FactOf<Kind>), room } : [],
    );
  }

  routesFrom(start: Place): Map<Place, Direction[]> {
    return routesFrom(start, ({ exits }) =>
      exits.flatMap(({ direction, to }) => (to ? { direction, to } : [])),
    );
  }

  *walk(direction: Direction): Play {
    this.#heading = direction;
    yield direction;
  }

  *goTo(place: Place): Play {
    for (const direction of this.routesFrom(this.here).get(place) ?? []) yield* this.walk(direction);
  }

  guess<T>(options: readonly T[]): T {
    return pick(options, this.random);
  }
}

/** A play that has its result without a move. */
// biome-ignore lint/correctness/useYield: it takes no step
export function* atOnce<T>(result: T): Play<T> {
  return result;
}
