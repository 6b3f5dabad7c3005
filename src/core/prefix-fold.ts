/**
 * A `reduce` for a list that mostly grows. It keeps its results for the last list, and starts from where the
 * new one stops being the same objects. So an episode's old messages are never read again.
 */
export function prefixFold<Item, Result>(
  initial: Result,
  next: (before: Result, item: Item) => Result,
): (items: readonly Item[]) => Result {
  const seen: Item[] = [];
  const results = [initial];
  return (items) => {
    let same = 0;
    while (same < seen.length && seen[same] === items[same]) same++;
    seen.length = same;
    results.length = same + 1;
    for (const item of items.slice(same)) {
      results.push(next(results.at(-1) as Result, item));
      seen.push(item);
    }
    return results.at(-1) as Result;
  };
}
