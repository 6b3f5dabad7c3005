// A baseline that plays fairly. It knows the constructions, but not this world's words or word order. It keeps the
// meanings that fit what it has been shown, and experiments where they differ.
import { z } from "zod";
import type { FairPlayer } from "../../../core/agent.js";
import { seededRandom } from "../../../core/random.js";
import { fairAgent, type Policy } from "../../generated/fair-agent.js";
import { Explorer } from "./explorer.js";

export function policyOf(explorer: Explorer): Policy {
  const play = explorer.play();
  return (facts, step) => {
    explorer.read(facts, step);
    return play.next().value ?? undefined;
  };
}

const MEMORY = "a number of steps from 10 up, or all";

export const explorer: FairPlayer = {
  options: {
    memory: z.union([z.literal("all"), z.coerce.number().int(MEMORY).min(10, MEMORY)], MEMORY).default("all"),
  },
  create(seed, { memory = "all" }) {
    const steps = memory === "all" ? Number.POSITIVE_INFINITY : Number(memory);
    return fairAgent(
      () => policyOf(new Explorer(steps, seededRandom(seed))),
      "The explorer can open no more doors.",
    );
  },
};
