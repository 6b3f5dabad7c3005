import { stripMarkers } from "./markers.js";

/** The main window as a player reads it: no markers, no prompt, no runs of blank lines. */
export function mainWindow(text: string): string {
  return stripMarkers(text)
    .trimEnd()
    .replace(/>$/, "")
    .replace(/\n(?:[ \t]*\n){2,}/g, "\n\n")
    .replace(/^\s*\n/, "")
    .trimEnd();
}

/** The upper window without its padding. Below the status row, columns are kept: there may be a map. */
export function upperWindow(rows: readonly string[]): string {
  const lines = rows
    .map((row, index) => (index === 0 ? row.replace(/(?<=\S) {4,}(?=\S)/g, " | ") : row).trimEnd())
    .filter((line) => line !== "");
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join("\n");
}
