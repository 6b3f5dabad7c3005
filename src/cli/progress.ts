import { mean, sum } from "../core/collections.js";
import type { Figures } from "../core/environment.js";
import { figureWords, type Metric } from "../core/metrics.js";
import { type Episode, episodeLabel, limitOf, pinnedGame, type Run } from "../core/record.js";
import { addSpend, cacheRate, type Spend, spendOf, totalSpend } from "../core/spend.js";
import { compact, dollars, duration, printable } from "../core/text.js";
import { runningMetricsOf } from "../environments/catalog.js";
import type { RunEvent } from "../run/execution/play.js";
import { bar, tell } from "./output.js";

const REDRAW_MS = 200;
const PLAIN_LINE_MS = 15_000;

interface Row {
  label: string;
  state: "waiting" | "playing" | "ended";
  steps: number;
  moves: number;
  maxMoves: number;
  figures: Figures;
}

interface Tracked {
  name: string;
  metrics: [string, Metric][];
  rows: Map<number, Row>;
  spend: Spend;
  stepsPlayed: number;
}

/** Shows progress: a block that is redrawn on a terminal, or plain lines in a pipe. */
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
        maxMoves: limitOf(run.settings, pinnedGame(run, episode.game)),
        steps: episode.steps,
        figures: episode.figures,
      },
    ]);
    this.runs.set(run.id, {
      name: run.name,
      metrics: runningMetricsOf(run.settings),
      rows: new Map(rows),
      spend: totalSpend(episodes),
      stepsPlayed: 0,
    });
  }

  readonly onEvent = (event: RunEvent): void => {
    const run = this.runs.get(event.run.id);
    const row = run?.rows.get(event.episode.id);
    if (!run || !row) return;
    switch (event.type) {
      case "begin":
        Object.assign(row, { state: "playing", maxMoves: event.maxMoves });
        break;
      case "step": {
        const { moves, figures } = event.step.assessment;
        Object.assign(row, { steps: event.step.step, moves, figures });
        run.stepsPlayed++;
        break;
      }
      case "call":
        run.spend = addSpend(run.spend, spendOf(event.call));
        break;
      case "warning":
        // Every episode reports the same outage.
        if (Date.now() - (this.warnedAt.get(event.message) ?? 0) < PLAIN_LINE_MS) break;
        this.warnedAt.set(event.message, Date.now());
        this.say(`warning: ${row.label}: ${event.message}`);
        break;
      case "end":
        row.state = "ended";
        if (!this.live)
          tell(
            [
              `${run.name}: ${row.label}: ${event.finish.ending} at step ${row.steps}`,
              ...figures(run, [row]),
            ].join(", "),
          );
        break;
    }
  };

  /** Prints a permanent line above the live block. */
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
    const playing = runs.flatMap((run) =>
      [...run.rows.values()].flatMap((row) => (row.state === "playing" ? { ...row, run } : [])),
    );
    const width = Math.max(0, ...playing.map(({ label }) => label.length));
    const lines = [
      ...headlines.flat(),
      ...playing.map((row) => {
        const steps = `${row.moves}/${row.maxMoves}`.padStart(7);
        return `  ${row.label.padEnd(width)} ${bar(row.moves / row.maxMoves)} ${steps}  ${figures(row.run, [row]).join(", ")}`;
      }),
    ].slice(0, Math.max(1, (process.stderr.rows || 24) - 1));
    // Wrapped lines, or a block taller than the screen, could not be erased.
    const block = lines
      .map((line) => `${printable(line).slice(0, (process.stderr.columns || 80) - 1)}\n`)
      .join("");
    this.erase();
    process.stderr.write(block);
    this.drawnLines = lines.length;
  }

  private headline(run: Tracked): string[] {
    const { name, rows: byId, spend, stepsPlayed } = run;
    const rows = [...byId.values()];
    const open = rows.filter(({ state }) => state !== "ended");
    const steps = sum(rows.map((row) => row.steps));
    const left = sum(open.map(({ moves, maxMoves }) => Math.max(0, maxMoves - moves)));
    const timeLeft =
      stepsPlayed > 0
        ? `up to ${duration((left * (Date.now() - this.startedAt)) / stepsPlayed)} left`
        : "starting";
    const money = `cost ${dollars(spend.costUsd)}, ${compact(spend.usage.inputTokens)} tokens in, ${cacheRate(spend)}`;
    return [
      [
        `${name}: ${rows.length - open.length}/${rows.length} episodes, ${steps} steps`,
        ...figures(run, rows),
      ].join(", "),
      [spend.calls > 0 && money, timeLeft].filter(Boolean).join(", "),
    ];
  }

  private erase(): void {
    if (this.drawnLines > 0) process.stderr.write(`\x1b[${this.drawnLines}A\x1b[J`);
    this.drawnLines = 0;
  }
}

/** The means of the first two running metrics. */
function figures({ metrics }: Tracked, rows: readonly Row[]): string[] {
  return metrics
    .flatMap(([name, metric]) => {
      const value = mean(rows.flatMap((row) => row.figures[name] ?? []));
      return value === null ? [] : `${metric.label.toLowerCase()} ${figureWords(metric, value)}`;
    })
    .slice(0, 2);
}
