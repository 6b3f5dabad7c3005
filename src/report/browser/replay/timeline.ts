import { all, cheapest, middleOf, one, stepOf } from "./dom.js";
import { go, lastStep } from "./position.js";

/** How far from a mark's middle a press still means it, in pixels. */
const REACH = { touch: 20, mouse: 8 };

/** Marks overlap, and a browser moves a tap to the topmost link nearby. So the nearest to the press is taken. */
export function goToPress({ clientX, clientY, pointerType }: PointerEvent): void {
  const reach = pointerType === "touch" ? REACH.touch : REACH.mouse;
  const mark = cheapest(all("#timeline .mark"), (each) => {
    const { x, y } = middleOf(each);
    const distance = Math.hypot(x - clientX, y - clientY);
    return distance <= reach ? distance : Infinity;
  });
  const { left, width } = one("#timeline").getBoundingClientRect();
  if (mark) go(stepOf(mark.getAttribute("href")), mark.dataset.moment);
  else go(Math.round((lastStep() * (clientX - left)) / width));
}
