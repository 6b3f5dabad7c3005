// The commands of a player who knows the language and the whole world.
import { obey } from "./engine/index.js";
import { firstState, nextDoor, type State } from "./engine/state.js";
import { arrange, stepsOf, wentAsPlanned } from "./planner.js";
import type { World } from "./world.js";

/** The commands that open the next door from any state, and the state after them. */
export function openNextDoor(start: State): { commands: string[]; state: State } {
  const door = nextDoor(start);
  const commands: string[] = [];
  let state = start;
  const play = (command: string): void => {
    commands.push(command);
    state = obey(state, command, { refusals: 0, rest: 0 }).state;
  };
  // A route stops at a room that is new or has been disturbed, and then the rest is planned again.
  for (let isReady = false; door && !isReady; ) {
    const arrangement = arrange(door.clauses, door.room, state.atlas, state);
    const steps = arrangement && stepsOf(arrangement, state.atlas, state);
    if (!steps) throw new Error(`Door ${start.parts} of ${start.world.title} cannot be opened.`);
    isReady = steps.every((step) => {
      play(step.command);
      return wentAsPlanned(step, state);
    });
  }
  play("open door");
  return { commands, state };
}

export function solutionOf(world: World): string[] {
  let state = firstState(world);
  return world.doors.flatMap(() => {
    const solved = openNextDoor(state);
    state = solved.state;
    return solved.commands;
  });
}
