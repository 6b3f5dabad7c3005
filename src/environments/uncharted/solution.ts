// The generator's own way through a world. It knows every answer, so it examines nothing.
import { routesFrom } from "../generated/compass.js";
import { begin, obey } from "./engine/index.js";
import { CARRIED, Scene } from "./engine/scene.js";
import { devicesAmong } from "./engine/senses.js";
import type { World } from "./world.js";

export function solutionOf(world: World): string[] {
  const commands: string[] = [];
  let scene = new Scene(world, begin(world).state);
  const type = (...lines: readonly string[]): void => {
    for (const line of lines) scene = new Scene(world, obey(scene, {}, line).state);
    commands.push(...lines);
  };
  const goTo = (room = 0): void =>
    type(...(routesFrom(scene.state.room, (each) => scene.region.rooms[each]?.exits ?? []).get(room) ?? []));

  for (const { things } of world.regions) {
    // A region lists each lock after its fixtures, and its locks in an order in which they can be opened.
    const devices = devicesAmong(scene, things).filter(({ device }) => device.solution);
    for (const { device, lock, thing } of devices) {
      const part = things[lock.part ?? -1];
      if (part && !scene.thingsIn(CARRIED).includes(part)) {
        goTo(part.room);
        type(`take ${part.name}`);
      }
      goTo(thing.room);
      if (part && thing.role === "lock") type(`put ${part.name} in ${lock.name}`);
      type(...(device.solution?.(lock, scene.state.beat) ?? []));
    }
    const gate = things.find(({ role }) => role === "gate");
    goTo(gate?.room);
    type(`open ${gate?.name}`);
  }
  return commands;
}
