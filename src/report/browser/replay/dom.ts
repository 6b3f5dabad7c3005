export const all = (selector: string, within: ParentNode = document): HTMLElement[] => [
  ...within.querySelectorAll<HTMLElement>(selector),
];

export const one = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;

/** NaN for an address that names no step. */
export const stepOf = (href: string | null): number =>
  Number(href?.match(/^#step-(\d+)$/)?.[1] ?? Number.NaN);

export interface Point {
  x: number;
  y: number;
}

export function middleOf(target: Element | Range): Point {
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** Scrolls `frame` alone. `scrollIntoView` would move the page too. */
export function centre(target: Element | Range | null | undefined, frame: Element | null | undefined): void {
  if (!target || !frame) return;
  const [inner, outer] = [middleOf(target), middleOf(frame)];
  frame.scrollBy(inner.x - outer.x, inner.y - outer.y);
}

/** Nothing if every cost is infinite. */
export function cheapest<T>(items: readonly T[], costOf: (item: T) => number): T | undefined {
  const costs = items.map(costOf);
  const least = costs.reduce((a, b) => Math.min(a, b), Infinity);
  return least < Infinity ? items[costs.indexOf(least)] : undefined;
}
