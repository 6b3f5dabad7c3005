import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { printable } from "../../core/text.js";
import { type Content, type Html, html, raw } from "../html.js";
import type { Series } from "./series.js";

const { document } = parseHTML("<!doctype html><html><body></body></html>");

/** A chart as SVG, drawn now so that the page needs no script. It is narrow enough to read on a phone. */
export function figure(title: string, caption: Content, options: Plot.PlotOptions): Html {
  const svg = Plot.plot({
    document,
    width: 400,
    height: 250,
    marginLeft: 42,
    marginTop: 28,
    marginBottom: 36,
    className: "chart",
    ariaLabel: title,
    ...options,
    x: { labelAnchor: "center", labelArrow: "none", ticks: 6, tickSize: 4, ...options.x },
    y: { labelArrow: "none", grid: true, ticks: 5, tickSize: 0, nice: true, ...options.y },
  });
  // The page's own style covers every chart.
  svg.querySelector("style")?.remove();
  return html`<figure><h3>${title}</h3>${raw(svg.outerHTML)}${caption && html`<figcaption>${caption}</figcaption>`}</figure>`;
}

/** Labels for an axis that counts. */
export const wholeOnly = (tick: number): string =>
  Number.isInteger(tick) ? tick.toLocaleString("en-US") : "";

export type Point = readonly [x: number, y: number];

export function line(
  { colour, dashed, label }: Series,
  points: readonly Point[],
  curve: Plot.CurveName,
): Plot.Markish {
  const style = { stroke: colour, strokeWidth: 2, strokeDasharray: dashed ? "5 4" : undefined };
  return Plot.line(points, { ...style, curve, title: () => printable(label) });
}

export function dots({ colour, dashed, label }: Series, points: readonly Point[], r: number): Plot.Markish {
  const style = { stroke: colour, strokeWidth: 2, fill: dashed ? "var(--panel)" : colour };
  return Plot.dot(points, { ...style, r, title: () => printable(label) });
}

export function swatch(colour: string, dashed = false): Html {
  return html`<span class="swatch${dashed && " hollow"}" style="color:${colour}"></span>`;
}

export function key(series: readonly Series[]): Html {
  const items = series.map(({ label, colour, dashed }) => html`<li>${swatch(colour, dashed)}${label}</li>`);
  return html`<ul class="key">${items}</ul>`;
}
