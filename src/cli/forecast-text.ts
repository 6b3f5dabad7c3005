import { compact, dollars, plural } from "../core/text.js";
import type { Forecast } from "../run/setup/forecast.js";

export function forecastText({
  player,
  episodes,
  calls,
  usage,
  costUsd,
  uncachedCostUsd,
  assumptions,
}: Forecast): string {
  return [
    `${player}: ${plural(episodes, "episode")}, up to ${plural(calls, "call")}`,
    `Tokens: ${compact(usage.inputTokens)} in (${compact(usage.cachedTokens)} cached), ${compact(usage.outputTokens)} out`,
    `Cost with caching: ${dollars(costUsd)}`,
    `Cost without caching: ${dollars(uncachedCostUsd)}${costUsd === null ? " (give the price with --price)" : ""}`,
    "Assumptions:",
    ...assumptions.map((assumption) => `- ${assumption}`),
  ].join("\n");
}
