// What a quiz needs to know of a world as it stands.
import { groupBy } from "../../core/collections.js";
import type { GeneratedEnvironment } from "../generated/environment.js";
import { factsText } from "../generated/facts.js";
import type { Surveyor } from "../quiz/surveyor.js";
import { inventory } from "./engine/actions.js";
import { CARRIED, Scene } from "./engine/scene.js";
import type { Step } from "./steps.js";
import type { Thing, World } from "./world.js";

const isObject = (thing: Thing): boolean =>
  thing.role === "portable" || (thing.role === "source" && !thing.person);

export function surveyorOf(environment: GeneratedEnvironment<Step>, world: World): Surveyor {
  const scene = (): Scene => new Scene(world, environment.latest.state);
  const rooms = world.regions.flatMap((region) => region.rooms.map(({ name }) => name));
  return {
    environment,
    lookAlikes: new Set(groupBy(rooms, String).flatMap((same) => same.slice(1))),
    canSee: () => true,
    inventory: () => ({
      things: scene()
        .thingsIn(CARRIED)
        .map(({ name }) => ({ name })),
      text: factsText(inventory(scene()).facts),
    }),
    lying: (isMentioned) =>
      scene()
        .here.filter(isObject)
        .map(({ name }) => name)
        .filter(isMentioned),
    roomWith(name) {
      const { region, state } = scene();
      return region.rooms[state.places[region.things.findIndex((thing) => thing.name === name)] ?? CARRIED]
        ?.name;
    },
  };
}
