// Marks the sides on which a table has more than its frame shows.
import { all } from "../replay/dom.js";

/** Rounding can leave a pixel or two that is no content. */
const SLACK_PX = 3;

export function markEdges(within: ParentNode = document): void {
  for (const box of all(".scroll", within)) {
    const frame = box.parentElement as HTMLElement;
    const right = box.scrollWidth - box.clientWidth - box.scrollLeft > SLACK_PX;
    const down = box.scrollHeight - box.clientHeight - box.scrollTop > SLACK_PX;
    if (right || down) frame.dataset.more = [right && "right", down && "down"].filter(Boolean).join(" ");
    else delete frame.dataset.more;
    frame.dataset.hint = `More ${right ? "→" : ""}${down ? "↓" : ""}`;
    frame.toggleAttribute("data-cut", box.scrollLeft > 0);
    frame.style.setProperty("--frozen", `${all(".corner", box)[0]?.offsetWidth ?? 0}px`);
  }
}
