// Picks one player out in every chart.
import { all } from "../replay/dom.js";

let picked: string | null = null;

export function markPicked(): void {
  for (const section of all("section")) {
    const buttons = all("[data-player]", section);
    for (const button of buttons)
      button.setAttribute("aria-pressed", String(button.dataset.player === picked));
    const plays = buttons.some(({ dataset }) => dataset.player === picked);
    for (const mark of all(".series", section))
      mark.classList.toggle("dimmed", plays && !mark.classList.contains(`player-${picked}`));
  }
}

export function pick(player: string): void {
  picked = picked === player ? null : player;
  markPicked();
}
