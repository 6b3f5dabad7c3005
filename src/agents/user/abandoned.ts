const waiting = new Set<() => void>();

function abandonAll(): void {
  for (const abandon of waiting) abandon();
  // Node goes on only if this leaves it something to do.
  setImmediate(() => {});
}

/** Rejects if Node runs out of things to wait for first, where it would otherwise exit in silence. */
export async function unlessAbandoned<T>(work: Promise<T>): Promise<T> {
  let abandon = (): void => {};
  const abandoned = new Promise<never>((_, reject) => {
    abandon = () => reject(new Error("act() waits for something that can never happen."));
  });
  if (waiting.size === 0) process.on("beforeExit", abandonAll);
  waiting.add(abandon);
  try {
    return await Promise.race([work, abandoned]);
  } finally {
    waiting.delete(abandon);
    if (waiting.size === 0) process.off("beforeExit", abandonAll);
  }
}
