import {
  type Discrepancy,
  type Episode,
  episodeLabel,
  type RecordedCall,
  type Run,
  type Step,
} from "../../core/record.js";
import { html, page } from "../html.js";

export interface Replay {
  run: Run;
  episode: Episode;
  steps: readonly Step[];
  calls: readonly RecordedCall[];
  discrepancies?: readonly Discrepancy[];
  /** Where the page's link to the leaderboard leads. */
  backHref?: string;
}

/** One episode as a page that needs no other file. Step N is at `#step-N`. */
export function replayPage({ run, episode, steps, backHref }: Replay): string {
  const title = `${episodeLabel(episode)}: ${run.name}`;
  const body = html`${backHref && html`<a href="${backHref}">Leaderboard</a>`}<h1>${title}</h1>${steps.map(
    ({ step, move, observation }) =>
      html`<article id="step-${step}"><p>${move?.reasoning}</p><b>${move?.action}</b><pre>${observation.text}</pre></article>`,
  )}`;
  return page({ title, body });
}
