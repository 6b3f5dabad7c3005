const waiting = new Set<() => void>();

function abandonAll(): void {
  for (const abandon of waiting) abandon();
  // Keeps the event loop alive for the rejections' handlers.
  setImmediate(() => {});
}

/** Rejects if the event loop empties first, where Node would otherwise exit silently. */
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
