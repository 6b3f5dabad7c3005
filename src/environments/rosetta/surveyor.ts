// What a quiz needs to know of a world as it stands.
import type { GeneratedEnvironment } from "../generated/environment.js";
import { factsText } from "../generated/facts.js";
import type { Surveyor } from "../quiz/surveyor.js";
import { inventory } from "./engine/state.js";
import { walkFact } from "./facts.js";
import { carried, lyingHere } from "./situation.js";
import type { Step } from "./steps.js";

export function surveyorOf(environment: GeneratedEnvironment<Step>): Surveyor {
  return {
    environment,
    lookAlikes: new Set(),
    canSee: () => true,
    inventory() {
      const { state } = environment.latest;
      return { things: carried(state).map((name) => ({ name })), text: factsText([inventory(state)]) };
    },
    lying: (isMentioned) => lyingHere(environment.latest.state).filter(isMentioned),
    roomWith: (thing) => environment.latest.state.floors.findKey((things) => things.includes(thing)),
    walked: () => environment.latest.facts.find(walkFact.is)?.route ?? [],
  };
}
