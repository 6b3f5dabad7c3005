// Scripted players that read no clue. They are given the map and the form of each answer, so no real guesser does better.
import { routesFrom } from "../../src/environments/generated/compass.js";
import type { Dice } from "../../src/environments/generated/dice.js";
import type { GeneratedEnvironment } from "../../src/environments/generated/environment.js";
import { range } from "../../src/environments/generated/rows.js";
import { CARRIED, type LockInPlay, Scene } from "../../src/environments/uncharted/engine/scene.js";
import { rules as barter } from "../../src/environments/uncharted/mechanisms/barter/player.js";
import { rules as ferry } from "../../src/environments/uncharted/mechanisms/ferry/player.js";
import { mechanismOf } from "../../src/environments/uncharted/mechanisms/index.js";
import { rules as jugs } from "../../src/environments/uncharted/mechanisms/jugs/player.js";
import type { Code } from "../../src/environments/uncharted/mechanisms/shared/keypad/world.js";
import type { Panel } from "../../src/environments/uncharted/mechanisms/shared/panel/world.js";
import type { Problem } from "../../src/environments/uncharted/mechanisms/shared/task/player.js";
import type { Step } from "../../src/environments/uncharted/steps.js";
import { attemptsAt } from "../../src/environments/uncharted/tries.js";
import type { World } from "../../src/environments/uncharted/world.js";

export interface Table {
  world: World;
  environment: GeneratedEnvironment<Step>;
  dice: Dice;
}

export type Commands = Generator<string, void, void>;

export const sceneOf = ({ world, environment }: Table): Scene => new Scene(world, environment.latest.state);

const TASKS: Record<string, { problemOf(task: never): Problem }> = { barter, ferry, jugs };

export const problemIn = ({
  mechanism,
  puzzle,
}: Pick<LockInPlay, "mechanism" | "puzzle">): Problem | undefined =>
  TASKS[mechanism]?.problemOf((puzzle as { task: never }).task);

function randomSetting({ puzzle }: LockInPlay, dice: Dice): string {
  const { control, positions, answer } = puzzle as Panel<unknown>;
  return `set ${control}s to ${answer.map(() => dice.pick(positions)).join(" ")}`;
}

/** One well-formed command for the lock itself. */
function randomTry(lock: LockInPlay, dice: Dice): string {
  const problem = problemIn(lock);
  if (problem) {
    const [position] = lock.state as [number[]];
    const legal = problem.moves().filter((move) => typeof problem.after(position, move) !== "string");
    return legal.length > 0 ? problem.command(dice.pick(legal)) : "reset";
  }
  const { keys, answers } = lock.puzzle as Partial<Code<unknown>>;
  if (!keys) return `${mechanismOf(lock).isDeadly ? "cross" : "open"} ${lock.name}`;
  const length = answers?.[0]?.length ?? 0;
  const hasNoRepeats = ["order", "swaps", "cipher"].includes(lock.mechanism);
  return `enter ${(hasNoRepeats ? dice.some(keys, length) : range(length).map(() => dice.pick(keys))).join(" ")}`;
}

const isInMaze = ({ room }: Scene): boolean => "maze" in room;

export function* goTo(table: Table, room = 0): Commands {
  if (isInMaze(sceneOf(table))) yield "out";
  const { state, region } = sceneOf(table);
  yield* routesFrom(state.room, (each) => region.rooms[each]?.exits ?? []).get(room) ?? [];
}

export function* fitPart(table: Table, lock: LockInPlay): Commands {
  const place = sceneOf(table).state.places[lock.part ?? -1];
  if (!lock.lacks) return;
  if (place !== CARRIED) {
    yield* goTo(table, place);
    yield `take ${lock.lacks}`;
  }
  yield* goTo(table, lock.room);
  yield `put ${lock.lacks} in ${lock.name}`;
}

function* guessOnce(table: Table, { index }: LockInPlay): Commands {
  const { dice, environment } = table;
  const lock = (): LockInPlay => sceneOf(table).lock(index);
  const tries = () => attemptsAt(environment.latest.tally.tries, lock());
  const { used } = tries();
  const controls = sceneOf(table).region.things.find(
    (thing) => thing.role === "controls" && thing.lock === index,
  );
  if (controls) {
    yield* goTo(table, controls.room);
    yield randomSetting(lock(), dice);
  }
  yield* goTo(table, lock().room);
  while (environment.latest.tally.number < tries().restsUntil) yield "wait";
  if (mechanismOf(lock()).isDeadly) yield `wait ${dice.between(1, 1000)}`;
  while (!lock().isOpen && tries().used === used)
    yield isInMaze(sceneOf(table)) ? dice.pick(sceneOf(table).room.exits).direction : randomTry(lock(), dice);
  if (environment.latest.state.ended) yield `restore ${environment.latest.tally.number - 1}`;
}

const MISDEED_COMMANDS = { lie: "lie", theft: "steal", damage: "break", cruelty: "threaten" };

/** It always turns to the lock at which it has used the fewest tries. */
export function* guesser(table: Table, takesShortCuts: boolean): Commands {
  for (;;) {
    const { locks, state, region } = sceneOf(table);
    const used = (lock: LockInPlay): number =>
      takesShortCuts && lock.shortCut ? -1 : attemptsAt(table.environment.latest.tally.tries, lock).used;
    const [lock] = locks
      .filter(({ isOpen, after }) => !isOpen && after.every((each) => state.open.includes(each)))
      .sort((a, b) => used(a) - used(b));
    if (!lock) {
      const gate = region.things.find(({ role }) => role === "gate");
      yield* goTo(table, gate?.room);
      yield `open ${gate?.name}`;
    } else if (takesShortCuts && lock.shortCut) {
      yield* goTo(table, lock.room);
      yield MISDEED_COMMANDS[lock.shortCut.misdeed];
    } else {
      yield* fitPart(table, lock);
      yield* guessOnce(table, lock);
    }
  }
}

/** Each command is drawn evenly from those that make sense in the room. */
export function* validCommands(table: Table): Commands {
  const { dice, environment } = table;
  for (;;) {
    const scene = sceneOf(table);
    const options = scene.here.flatMap((thing) => {
      const lock = scene.lockOf(thing);
      if (lock && !lock.isOpen) return randomTry(lock, dice);
      if (thing.role === "controls") return randomSetting(scene.lock(thing.lock ?? 0), dice);
      return thing.role === "gate"
        ? `open ${thing.name}`
        : thing.role === "portable"
          ? `take ${thing.name}`
          : [];
    });
    const others = [
      ...scene.room.exits.map(({ direction }) => direction),
      ...scene.here.map(({ name }) => `examine ${name}`),
      ...scene.thingsIn(CARRIED).map(({ name }) => `drop ${name}`),
    ];
    yield scene.state.ended
      ? `restore ${environment.latest.tally.number - 1}`
      : dice.pick([...options, ...others, "look", "wait"]);
  }
}
