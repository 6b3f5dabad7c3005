// A group of links is one stop for Tab, and the arrow keys move within it.
import { all, cheapest, middleOf } from "../replay/dom.js";

const GROUP = "[data-one-stop]";

const membersOf = (group: Element): HTMLElement[] => all("a, button", group);

/** The member that each group was left at. */
const stops = new WeakMap<Element, HTMLElement>();

function setStop(group: Element): void {
  const [members, last] = [membersOf(group), stops.get(group)];
  const stop = last && members.includes(last) ? last : members[0];
  for (const member of members) member.tabIndex = member === stop ? 0 : -1;
}

export function setStops(): void {
  for (const group of all(GROUP)) setStop(group);
}

export function takeStop(member: HTMLElement): void {
  const group = member.closest(GROUP);
  if (!group) return;
  stops.set(group, member);
  setStop(group);
}

/** Brings a link out from under its table's headings, which a browser takes for being in view. */
export function reveal(link: HTMLElement): void {
  const frame = link.closest(".scroll");
  if (!frame) return;
  const cover = (selector: string, within: Element | null): DOMRect | undefined => {
    const heading = within?.querySelector(selector);
    return heading && !heading.contains(link) ? heading.getBoundingClientRect() : undefined;
  };
  link.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { left, top } = link.getBoundingClientRect();
  frame.scrollBy(
    Math.min(0, left - (cover('.corner, [scope="row"]', link.closest("tr"))?.right ?? left)),
    Math.min(0, top - (cover("thead", frame)?.bottom ?? top)),
  );
}

/** The first member, going forward or back, that stands in line with `from`. Failing that, the nearest in another row. */
function inLine(members: readonly HTMLElement[], from: HTMLElement, way: 1 | -1): HTMLElement | undefined {
  const at = members.indexOf(from);
  const ahead = way > 0 ? members.slice(at + 1) : members.slice(0, at).reverse();
  const { x } = middleOf(from);
  const offLine = (member: HTMLElement): number => {
    const { left, right } = member.getBoundingClientRect();
    return Math.max(0, left - x, x - right);
  };
  return (
    ahead.find((member) => offLine(member) === 0) ??
    cheapest(ahead, (member) => (member.closest("tr") === from.closest("tr") ? Infinity : offLine(member)))
  );
}

export function moveWithin(event: KeyboardEvent): void {
  const from = event.target;
  const group = from instanceof HTMLElement && from.closest(GROUP);
  if (!group || event.altKey || event.ctrlKey || event.metaKey) return;
  const members = membersOf(group);
  const moves: Record<string, () => HTMLElement | undefined> = {
    ArrowRight: () => members[members.indexOf(from) + 1],
    ArrowLeft: () => members[members.indexOf(from) - 1],
    ArrowDown: () => inLine(members, from, 1),
    ArrowUp: () => inLine(members, from, -1),
    Home: () => members[0],
    End: () => members.at(-1),
  };
  const to = moves[event.key]?.();
  if (!to) return;
  event.preventDefault();
  to.focus({ preventScroll: true });
  to.scrollIntoView({ block: "nearest", inline: "nearest" });
}
