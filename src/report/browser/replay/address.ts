// The address names the step in view, so that it can be copied or reloaded.

/** Browsers ignore, or throw at, about 100 changes of address in 10 seconds. */
const CHANGES_A_SECOND = 8;

let changedAt: number[] = [];
let postponed = 0;

/** An empty `hash` stands for the top of the page. */
export function setAddress(hash: string): void {
  window.clearTimeout(postponed);
  if (hash === window.location.hash) return;
  changedAt = changedAt.filter((time) => time > performance.now() - 1000);
  if (changedAt.length >= CHANGES_A_SECOND) {
    postponed = window.setTimeout(() => setAddress(hash), 50);
    return;
  }
  changedAt.push(performance.now());
  window.history.replaceState(null, "", window.location.href.replace(/(#.*)?$/, hash));
}
