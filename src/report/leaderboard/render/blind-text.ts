import { groupBy } from "../../../core/collections.js";
import { metricOf } from "../../../core/metrics.js";
import type { Board } from "../model/board.js";
import { rowsOf } from "../model/ranking.js";
import { rounded, type TextTable } from "../text/wording.js";

/** For each `recall` run, the ranking metric by game, beside the same model's played runs. */
export function blindTables(board: Board): TextTable[] {
  const metric = metricOf(board.family, board.metrics[0] ?? "");
  const shown = (value: number | null | undefined): string =>
    typeof value === "number" ? rounded(metric, value) : "-";
  const compared = rowsOf(board).flatMap(({ player, results }) =>
    results.flatMap(({ run, mode, blind }) => (blind ? { player, run, mode, blind } : [])),
  );
  return groupBy(compared, ({ blind }) => blind.run).map((own) => {
    const [{ player, blind }] = own;
    const played = own.map(({ run, mode }) => `Played (${run}${mode && `, with ${mode}`})`);
    const games = blind.games.map(({ game, blind: value }) => [
      game,
      shown(value),
      ...own.map((each) => shown(each.blind.games.find((other) => other.game === game)?.played)),
    ]);
    return {
      heading: `${metric.label} of ${player.name}, blind and played`,
      rows: [
        ["Game", `Blind (${blind.run})`, ...played],
        ...games,
        ["Mean", shown(blind.figure.mean), ...own.map((each) => shown(each.blind.played))],
      ],
      textColumns: 1,
      notes: [],
    };
  });
}
