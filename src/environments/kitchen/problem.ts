import { type Domain, fail, predicateOf, withDescendants } from "./domain.js";
import { setFact, type Tuple } from "./facts.js";
import type { EntityFile, ProblemFile } from "./format.js";
import type { Goal, Kitchen, KitchenObject, State } from "./state.js";

const LISTS = {
  station: "stations",
  item: "items",
  player: "players",
  container: "containers",
  meal: "meals",
} as const;
type EntityType = keyof typeof LISTS;

interface Placed extends KitchenObject {
  entity: EntityFile & { "stack-level"?: number; direction?: readonly [number, number] };
  source: string;
}

/** Objects are ordered by type, then column, then row, and numbered within their kind in that order. */
function place(domain: Domain, problem: ProblemFile, path: string): Placed[] {
  const counts = new Map<string, number>();
  const types = (Object.keys(LISTS) as EntityType[]).sort(
    (a, b) => domain.types.indexOf(a) - domain.types.indexOf(b),
  );
  return types.flatMap((type) =>
    problem[LISTS[type]]
      .map((entity, i) => ({ entity, source: `${path}: ${LISTS[type]}.${i}` }))
      .sort((a, b) => a.entity.x - b.entity.x || a.entity.y - b.entity.y)
      .map(({ entity, source }) => {
        if (entity.x >= problem.width)
          fail(`${source}.x`, `${entity.x} is outside a width of ${problem.width}`);
        if (entity.y >= problem.height)
          fail(`${source}.y`, `${entity.y} is outside a height of ${problem.height}`);
        const number = (counts.get(entity.name) ?? 0) + 1;
        counts.set(entity.name, number);
        return { name: entity.name + number, kind: entity.name, number, type, entity, source };
      }),
  );
}

function startState(domain: Domain, placed: readonly Placed[]): State {
  const facts = new Map<string, readonly Tuple[]>([...domain.predicates.keys()].map((name) => [name, []]));
  const assert = (source: string, predicate: string, ...args: Placed[]): void => {
    const { types } = predicateOf(domain.predicates, predicate, args.length, source);
    const actual = args.map(({ type }) => type);
    if (`${types}` !== `${actual}`)
      fail(source, `the domain defines "${predicate}" for (${types}), not (${actual})`);
    setFact(
      facts,
      predicate,
      args.map((arg) => placed.indexOf(arg)),
      true,
    );
  };
  // A domain may omit layout predicates that it does not use.
  const layout = (predicate: string, first: Placed, ...rest: Placed[]): void => {
    if (domain.predicates.has(predicate)) assert(first.source, predicate, first, ...rest);
  };
  const all = (type: EntityType): Placed[] => placed.filter((each) => each.type === type);
  const at = (type: EntityType, { x, y }: { x: number; y: number }): Placed[] =>
    all(type).filter(({ entity }) => entity.x === x && entity.y === y);
  const alone = (group: readonly Placed[], problem: string): Placed | undefined =>
    group[1] ? fail(group[1].source, `${group[0]?.name} and ${group[1].name} ${problem}`) : group[0];

  for (const object of placed) {
    assert(`${object.source}.name`, `is${object.kind}`, object);
    object.entity.predicates?.forEach(
      (name, i) => void assert(`${object.source}.predicates.${i}`, name, object),
    );
    const support = alone(
      [...at("station", object.entity), ...at("player", object.entity)],
      "are on one cell. Move one",
    );
    if (!support)
      fail(object.source, `${object.name} is on no station's or player's cell. Change its x and y`);
  }

  const faced = new Map<Placed, Placed>();
  for (const player of all("player")) {
    const { x, y, direction: [dx, dy] = [0, 0] } = player.entity;
    const station =
      at("station", { x: x + dx, y: y + dy })[0] ??
      fail(`${player.source}.direction`, `${player.name} faces no station`);
    if (faced.has(station))
      fail(`${player.source}.direction`, `${faced.get(station)?.name} already faces ${station.name}`);
    faced.set(station, player);
    layout("loc", player, station);
    const held = alone(
      [...at("item", player.entity), ...at("container", player.entity)],
      `are both in ${player.name}'s hand. Move one`,
    );
    if (held) layout(`has_${held.type}`, player, held);
    else layout("nothing", player);
  }

  for (const station of all("station")) {
    if (!faced.has(station)) layout("vacant", station);
    const level = ({ entity }: Placed): number => entity["stack-level"] ?? 0;
    const pile = at("item", station.entity).sort((a, b) => level(a) - level(b));
    const lowest = alone(
      [...pile.slice(0, 1), ...at("container", station.entity)],
      `are both on ${station.name}. Move one`,
    );
    if (!lowest) layout("station_empty", station);
    else layout(lowest.type === "item" ? "item_on" : "container_at", lowest, station);
    pile.forEach((item, i) => {
      const below = pile[i - 1];
      layout("item_at", item, station);
      if (below && level(below) === level(item))
        fail(`${item.source}.stack-level`, `${below.name} has the same level on ${station.name}`);
      if (below) layout("atop", item, below);
      if (i === pile.length - 1) layout("clear", item);
    });
  }

  for (const container of all("container")) {
    if (at("meal", container.entity).length === 0) layout("container_empty", container);
  }
  for (const meal of all("meal")) {
    layout(
      "in",
      meal,
      at("container", meal.entity)[0] ?? fail(meal.source, `${meal.name} is on no container's cell`),
    );
  }
  return {
    objects: placed.map(({ name, kind, number, type }) => ({ name, kind, number, type })),
    facts,
    pending: [],
  };
}

function compileGoal(domain: Domain, problem: ProblemFile, start: State, source: string): Goal {
  const creatable = withDescendants(domain.schemas.flatMap(({ effects }) => effects)).flatMap(
    ({ created }) => created ?? [],
  );
  const ids: string[] = [];
  const kinds: string[] = [];
  const literals = problem.goal.map(({ predicate, args, ids: given }, i) => {
    const { types } = predicateOf(domain.predicates, predicate, args.length, `${source}.${i}`);
    if (given.length !== args.length)
      fail(`${source}.${i}.ids`, `give one id for each of the ${args.length} args`);
    const params = given.map(String).map((id, at) => {
      // A variable keeps the kind that it first appears with.
      if (!ids.includes(id)) {
        ids.push(id);
        kinds.push(args[at] as string);
      }
      const kind = kinds[ids.indexOf(id)];
      const field = `${source}.${i}.args.${at}`;
      const { type } =
        [...start.objects, ...creatable].find((each) => each.kind === kind) ??
        fail(field, `the kitchen has no ${kind}, and no action makes one`);
      if (type !== types[at])
        fail(field, `id ${id} is ${kind}, of type ${type}, but "${predicate}" needs ${types[at]} here`);
      return ids.indexOf(id);
    });
    return { predicate, params, isTrue: true };
  });
  // If only actions can make a kind, a goal that needs k of it accepts the first k made.
  const variables = kinds.map((kind) => ({
    kind,
    maxNumber: start.objects.some((object) => object.kind === kind)
      ? Infinity
      : kinds.filter((each) => each === kind).length,
  }));
  return { description: problem.goal_description, variables, literals, source };
}

/** Coordinates matter only here. Afterwards, every station is one move from every other. */
export function loadKitchen(domain: Domain, problem: ProblemFile, path: string): Kitchen {
  const start = startState(domain, place(domain, problem, path));
  return { domain, start, goal: compileGoal(domain, problem, start, `${path}: goal`) };
}
