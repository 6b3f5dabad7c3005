import { type Episode, episodeLabel, type Run, type Spend, spendOf } from "../core/record.js";
import { compact, dollars, printable } from "../core/text.js";
import { cacheRate } from "../report/results.js";
import type { RunEvent } from "../run/execute.js";
import { addSpend, mean, totalSpend } from "../scoring/totals.js";
import { tell } from "./output.js";

const REDRAW_MS = 200;
const PLAIN_LINE_MS = 15_000;
const BAR_WIDTH = 20;

interface Row {
  label: string;
  state: "waiting" | "playing" | "ended";
  moves: number;
  maxMoves: number;
  progress: number;
  completion: number;
}

interface Tracked {
  name: string;
  rows: Map<number, Row>;
  spend: Spend;
  stepsPlayed: number;
}

export function bar(fraction: number): string {
  const filled = Math.round(BAR_WIDTH * Math.min(1, fraction));
  return "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled);
}

function duration(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (ms < 90_000) return `${Math.ceil(ms / 1000)} s`;
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Shows runs as they go: a block that is redrawn on a terminal, and plain lines in a pipe. */
export class Progress {
  private readonly runs = new Map<number, Tracked>();
  private readonly startedAt = Date.now();
  private readonly live = process.stderr.isTTY && process.env.TERM !== "dumb";
  private readonly timer = setInterval(() => this.tick(), this.live ? REDRAW_MS : PLAIN_LINE_MS).unref();
  private readonly warnedAt = new Map<string, number>();
  private drawnLines = 0;

  track(run: Run, episodes: readonly Episode[]): void {
    const rows = episodes.map((episode): [number, Row] => [
      episode.id,
      {
        label: episodeLabel(episode),
        state: episode.ending ? "ended" : "waiting",
        moves: episode.steps,
        maxMoves: run.settings.maxSteps,
        progress: episode.figures.progress ?? 0,
        completion: episode.figures.completion ?? 0,
      },
    ]);
    this.runs.set(run.id, {
      name: run.name,
      rows: new Map(rows),
      spend: totalSpend(episodes),
      stepsPlayed: 0,
    });
  }

  readonly hear = (event: RunEvent): void => {
    const run = this.runs.get(event.run.id);
    const row = run?.rows.get(event.episode.id);
    if (!run || !row) return;
    switch (event.type) {
      case "begin":
        Object.assign(row, { state: "playing", maxMoves: event.maxMoves });
        break;
      case "step": {
        const { moves, progress, completion } = event.step.assessment;
        Object.assign(row, { moves, progress, completion });
        run.stepsPlayed++;
        break;
      }
      case "call":
        run.spend = addSpend(run.spend, spendOf(event.call));
        break;
      case "warning":
        // One outage is heard by every episode.
        if (Date.now() - (this.warnedAt.get(event.message) ?? 0) < PLAIN_LINE_MS) break;
        this.warnedAt.set(event.message, Date.now());
        this.say(`warning: ${row.label}: ${event.message}`);
        break;
      case "end":
        row.state = "ended";
        if (!this.live)
          tell(`${run.name}: ${row.label}: ${event.finish.ending} at step ${row.moves}, ${figures([row])}`);
        break;
    }
  };

  /** A line that stays, above the live block. */
  say(text: string): void {
    this.erase();
    tell(text);
  }

  close(): void {
    clearInterval(this.timer);
    this.erase();
  }

  private tick(): void {
    const runs = [...this.runs.values()];
    const headlines = runs.map((run) => this.headline(run));
    if (!this.live) {
      for (const headline of headlines) tell(headline.join(", "));
      return;
    }
    const playing = runs.flatMap(({ rows }) => [...rows.values()].filter(({ state }) => state === "playing"));
    const width = Math.max(0, ...playing.map(({ label }) => label.length));
    const lines = [
      ...headlines.flat(),
      ...playing.map((row) => {
        const steps = `${row.moves}/${row.maxMoves}`.padStart(7);
        return `  ${row.label.padEnd(width)} ${bar(row.moves / row.maxMoves)} ${steps}  ${figures([row])}`;
      }),
    ].slice(0, Math.max(1, (process.stderr.rows || 24) - 1));
    // A line that wrapped, or a block taller than the screen, could not be erased.
    const block = lines
      .map((line) => `${printable(line).slice(0, (process.stderr.columns || 80) - 1)}\n`)
      .join("");
    this.erase();
    process.stderr.write(block);
    this.drawnLines = lines.length;
  }

  private headline({ name, rows: byId, spend, stepsPlayed }: Tracked): string[] {
    const rows = [...byId.values()];
    const open = rows.filter(({ state }) => state !== "ended");
    const steps = rows.reduce((sum, { moves }) => sum + moves, 0);
    const left = open.reduce((sum, { moves, maxMoves }) => sum + Math.max(0, maxMoves - moves), 0);
    const timeLeft =
      stepsPlayed > 0
        ? `up to ${duration((left * (Date.now() - this.startedAt)) / stepsPlayed)} left`
        : "starting";
    const money = `cost ${dollars(spend.costUsd)}, ${compact(spend.usage.inputTokens)} tokens in, ${cacheRate(spend)}`;
    return [
      `${name}: ${rows.length - open.length}/${rows.length} episodes, ${steps} steps, ${figures(rows)}`,
      [spend.calls > 0 && money, timeLeft].filter(Boolean).join(", "),
    ];
  }

  private erase(): void {
    if (this.drawnLines > 0) process.stderr.write(`\x1b[${this.drawnLines}A\x1b[J`);
    this.drawnLines = 0;
  }
}

function figures(rows: readonly Row[]): string {
  const average = (key: "progress" | "completion"): string =>
    (mean(rows.map((row) => row[key])) ?? 0).toFixed(0);
  return `progress ${average("progress")}%, completion ${average("completion")}%`;
}
