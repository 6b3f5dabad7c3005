// The generator's own way through a world. It knows every answer, so it looks at nothing.
import { begin, obey } from "./engine/index.js";
import { routesFrom } from "./laws/compass.js";
import { commandFor } from "./laws/tasks.js";
import { isSafe, type Lock, type Region, type World } from "./world.js";

/** What is typed where the lock or its controls are. `beat` is the count on arriving there. */
export function answerTo({ name, puzzle }: Lock, beat: number): string[] {
  switch (puzzle.type) {
    case "keys":
      return [`enter ${puzzle.answers[0]?.join(" ")}`];
    case "panel":
      return [`set ${puzzle.control}s to ${puzzle.answer.map((at) => puzzle.positions[at]).join(" ")}`];
    case "crossing": {
      let safe = beat;
      while (!isSafe(puzzle, safe)) safe++;
      return [...(safe > beat ? [`wait until ${safe}`] : []), `cross ${name}`];
    }
    case "task":
      return puzzle.answer.map((move) => commandFor(puzzle.task, move));
    case "maze":
      return [`enter ${name}`, ...puzzle.answer];
  }
}

export function solutionOf(world: World): string[] {
  const commands: string[] = [];
  let { state } = begin(world);
  const type = (...lines: readonly string[]): void => {
    for (const line of lines) state = obey({ world, state }, {}, line).state;
    commands.push(...lines);
  };
  const goTo = ({ rooms }: Region, room = 0): void =>
    type(...(routesFrom(state.room, (each) => rooms[each]?.exits ?? []).get(room) ?? []));

  for (const region of world.regions) {
    region.locks.forEach((lock, index) => {
      const part = region.things[lock.part ?? -1];
      if (part) {
        goTo(region, part.room);
        type(`take ${part.name}`);
      }
      const controls = region.things.find((thing) => thing.role === "controls" && thing.lock === index);
      if (controls) {
        goTo(region, controls.room);
        type(...answerTo(lock, state.beat));
      }
      goTo(region, lock.room);
      if (part) type(`put ${part.name} in ${lock.name}`);
      type(...(controls ? [`open ${lock.name}`] : answerTo(lock, state.beat)));
    });
    const gate = region.things.find(({ role }) => role === "gate");
    goTo(region, gate?.room);
    type(`open ${gate?.name}`);
  }
  return commands;
}
