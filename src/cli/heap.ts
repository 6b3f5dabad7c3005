import { setFlagsFromString } from "node:v8";

const FEW_EPISODES = 50;

/** V8 would let the heap grow to four times what is alive. Collecting sooner costs CPU, which only many episodes repay. */
export function fitHeapTo(episodes: number): void {
  setFlagsFromString(`--heap-growing-percent=${episodes > FEW_EPISODES ? 10 : 150}`);
  // Long-lived histories would otherwise pin pages that are mostly garbage.
  if (episodes > FEW_EPISODES && Number.isFinite(episodes)) setFlagsFromString("--optimize-for-size");
}
