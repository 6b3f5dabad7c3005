// The explorer's memory, which holds only facts that it has been shown, and its ways of getting about.
import { pick, type Random } from "../../../core/random.js";
import { along, type Direction, type Point, routesFrom, wayBack } from "../../generated/compass.js";
import type { Fact, FactMatcher } from "../../generated/facts.js";
import type { Row } from "../../generated/rows.js";
import { arrivalFact, openedFact, type RoomView, roomFact, type Skill } from "../facts.js";

/** A play yields commands. It goes on from each once the explorer has learned what came of it. */
export type Play<Result = void> = Generator<string, Result, void>;

export interface Place {
  name: string;
  point: Point;
  exits: (RoomView["exits"][number] & { to?: Place })[];
  unexamined: string[];
}

/** A fact, with where and when it was seen. */
export type Seen<Data> = Data & { place: Place; step: number };

/** How the explorer opens the locks of one mechanism. */
export interface Solver<Shown extends { lock: string } = { lock: string }> {
  /** The fact that such a lock shows when it is examined. */
  shown: FactMatcher<Shown>;
  /** It gives null while something that it needs is still to be found. */
  solve(explorer: Explorer, shown: Seen<Shown>): Play | null;
  /** Lists things that the fact explains, which there is then no need to examine. */
  explains?(shown: Shown): readonly string[];
}

const MAX_ATTEMPTS = 3;
const SHORT_MEMORY_STEPS = 10;

export class Explorer {
  step = 0;
  here!: Place;
  /** The places and the opened locks are those of the region that it is in. */
  places = new Map<string, Place>();
  opened = new Set<string>();
  /** A solver turns this off in rooms that cannot be told apart by name. */
  isMapping = true;
  /** What solvers have noted for later regions. */
  readonly notes = new Map<string, Row>();
  /** What it has seen, and why that leads to its next commands. */
  reason = "";
  readonly #seen: Seen<Fact>[] = [];
  #regionStart = 0;
  #latest: readonly Fact[] = [];
  #heading: Direction | undefined;

  constructor(
    readonly without: Skill | undefined,
    private readonly random: Random,
  ) {}

  learn(facts: readonly Fact[], step: number): void {
    this.step = step;
    this.#latest = facts;
    for (const fact of facts) {
      if (openedFact.is(fact)) {
        this.opened.add(fact.lock);
        this.here.unexamined.push(...fact.reveals);
      }
      if (arrivalFact.is(fact))
        [this.places, this.opened, this.#regionStart] = [new Map(), new Set(), this.#seen.length];
      if (!roomFact.is(fact)) this.#seen.push({ place: this.here, step, ...fact });
      else if (this.isMapping) this.#enter(fact);
    }
    this.#heading = undefined;
  }

  #enter({ name, exits, things }: RoomView): void {
    const from = this.here;
    const exit = from?.exits.find(({ direction }) => direction === this.#heading);
    const point = exit ? along(from.point, exit) : ([0, 0] as const);
    const fresh: Place = { name, point, exits: exits.map((each) => ({ ...each })), unexamined: [...things] };
    this.here = this.places.get(name) ?? fresh;
    this.places.set(name, this.here);
    if (!exit) return;
    exit.to = this.here;
    for (const back of this.here.exits) if (back.direction === wayBack(exit).direction) back.to = from;
  }

  /** Finds a fact of the latest turn. */
  saw<Data>(kind: FactMatcher<Data>): Data | undefined {
    return this.#latest.find(kind.is);
  }

  /** Lists the facts of a kind that it has seen in this region, oldest first. */
  all<Data>(kind: FactMatcher<Data>): Seen<Data>[] {
    return this.#seen.slice(this.#regionStart).filter((fact) => kind.is(fact));
  }

  /** Lists those that it has seen anywhere. Without the skill of recall, it has only the latest. */
  recalled<Data>(kind: FactMatcher<Data>): Seen<Data>[] {
    const since = this.without === "recall" ? this.step - SHORT_MEMORY_STEPS : 0;
    return this.#seen.filter((fact) => kind.is(fact)).filter(({ step }) => step >= since);
  }

  routesFrom(start: Place): Map<Place, Direction[]> {
    return routesFrom(start, ({ exits }) =>
      exits.flatMap(({ direction, to }) => (to ? { direction, to } : [])),
    );
  }

  /** Walks to a place that it knows, and then on in any further directions. */
  *goTo(place: Place, ...further: Direction[]): Play {
    const { reason } = this;
    const route = this.routesFrom(this.here).get(place) ?? [];
    for (const [at, direction] of [...route, ...further].entries()) {
      this.reason =
        at < route.length
          ? `${reason} I must go to ${place.name}, and the way there leads ${direction}.`
          : reason;
      this.#heading = direction;
      yield direction;
    }
    this.reason = reason;
  }

  *typeAt(place: Place, command: string): Play {
    yield* this.goTo(place);
    yield command;
  }

  /** Counts attempts from 0, until the lock opens or they run out. */
  *attempts(lock: string, most = MAX_ATTEMPTS): Generator<number> {
    for (let attempt = 0; attempt < most && !this.opened.has(lock); attempt++) yield attempt;
  }

  guess<T>(options: readonly T[]): T {
    return pick(options, this.random);
  }
}
