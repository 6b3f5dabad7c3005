// The map by keyboard, on the full screen, and as a sheet on a phone.
import { all, centre, cheapest, middleOf, one, type Point } from "./dom.js";
import { current, select, show } from "./position.js";

export const fullScreen = one("#full-screen") as HTMLDialogElement;

const rooms = (): HTMLElement[] => all("#map [data-found]");
const playersRoom = (): HTMLElement | undefined => all("#map .current")[0] ?? rooms()[0];

function focusRoom(room: HTMLElement | undefined): void {
  room?.focus({ preventScroll: true });
  centre(room, room?.closest(".chart"));
}

/** Beside the steps, the whole map is one stop for Tab. On the full screen, each room is. */
export function setRoomStops(): void {
  for (const room of rooms()) room.tabIndex = fullScreen.open ? 0 : -1;
}

export function enlargeMap(): void {
  if (rooms().length === 0) return;
  fullScreen.append(one("#map-place"));
  fullScreen.showModal();
  setRoomStops();
  focusRoom(playersRoom());
}

export function shrinkMap(): void {
  one("aside").prepend(one("#map-place"));
  fullScreen.close();
  setRoomStops();
  select(current);
}

/** Between the whole map and rooms that can be read. */
export function toggleZoom(): void {
  fullScreen.classList.toggle("whole");
  centre(all("#map a:focus")[0] ?? playersRoom(), one(".chart"));
}

export const HEADINGS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** To the nearest room that way, where a step aside counts for more than a step ahead. */
export function moveOnMap(heading: Point): void {
  const focused = all("#map [data-found]:focus")[0];
  if (!focused) {
    focusRoom(playersRoom());
    return;
  }
  const from = middleOf(focused.querySelector("rect") as Element);
  const next = cheapest(rooms(), (room) => {
    const to = middleOf(room.querySelector("rect") as Element);
    const [x, y] = [to.x - from.x, to.y - from.y];
    const ahead = x * heading.x + y * heading.y;
    return ahead > 0.5 ? ahead + 2 * Math.abs(x * heading.y - y * heading.x) : Infinity;
  });
  focusRoom(next ?? focused);
}

/** The bar goes to the top of the window, out of the sheet's way. */
export function togglePeek(): void {
  const open = document.body.classList.toggle("peek");
  one("#peek").setAttribute("aria-pressed", String(open));
  if (open && one("nav").getBoundingClientRect().top > 0) show(current);
  else select(current);
}
