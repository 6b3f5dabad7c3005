// A page of `textquests view` fetches its charts, and keeps itself as the server has it.
import { morph, parse } from "../morph.js";
import { all, one } from "../replay/dom.js";
import { jsonAt, textAt } from "../server.js";
import { keepingPlace } from "./place.js";

/** src/serve/view/routes.ts is the other end. */
interface News {
  version: string;
  unfinished: string;
}

const POLL_MS = 1000;

/** The address that each place for charts has asked for. */
const asked = new Map<string, string>();

function loadParts(changed: () => void): void {
  for (const { id, dataset } of all("[data-part]")) {
    const address = dataset.part ?? "";
    if (asked.get(id) === address) continue;
    asked.set(id, address);
    void textAt(address).then((markup) => {
      const place = document.getElementById(id);
      if (asked.get(id) !== address) return;
      if (markup === null || !place) return void asked.delete(id);
      keepingPlace(() => morph(place, parse(markup)));
      place.removeAttribute("aria-busy");
      changed();
    });
  }
}

async function reload(main: HTMLElement): Promise<void> {
  const fresh = parse((await textAt(window.location.pathname)) ?? "").querySelector("main");
  if (!fresh) return;
  // The old charts stay until the new ones come.
  for (const place of all("[data-part]", fresh)) {
    const old = document.getElementById(place.id);
    if (!old) asked.delete(place.id);
    else {
      place.replaceChildren(...old.cloneNode(true).childNodes);
      if (!old.hasAttribute("aria-busy")) place.removeAttribute("aria-busy");
    }
  }
  main.dataset.version = fresh.dataset.version;
  keepingPlace(() => morph(main, fresh));
}

/** `changed` hears of each change to the page. */
export async function follow(main: HTMLElement, changed: () => void): Promise<never> {
  let unfinished = "";
  for (;;) {
    loadParts(changed);
    await new Promise((resolve) => window.setTimeout(resolve, POLL_MS));
    const news = await jsonAt<News>(main.dataset.news ?? "");
    one("#offline").hidden = news !== null;
    const place = document.getElementById("unfinished");
    if (news && news.version !== main.dataset.version) await reload(main);
    else if (news && place && news.unfinished !== unfinished)
      keepingPlace(() => morph(place, parse(news.unfinished)));
    else continue;
    unfinished = news.unfinished;
    changed();
  }
}
