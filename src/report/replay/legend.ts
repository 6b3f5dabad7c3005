import { type Html, html } from "../html.js";
import { MARKS, type Moment } from "./moments.js";

export const legendKey = (look: string, name: string): Html =>
  html`<span><i class="${look}"></i>${name}</span>`;

/** Of the kinds that occur. */
export const markKeys = (moments: readonly Moment[]): Html[] =>
  Object.entries(MARKS)
    .filter(([kind]) => moments.some((moment) => moment.kind === kind))
    .map(([kind, name]) => legendKey(`mark ${kind}`, name));

/** With more milestones than this, their rings would run together. */
const MAX_RINGS = 30;

/** The class that draws milestones as ticks, if they need it. */
export const crowding = (moments: readonly Moment[]): string =>
  moments.filter(({ kind }) => kind === "milestone").length > MAX_RINGS ? "crowded" : "";
