import { createRequire } from "node:module";
import type * as GenaiPrices from "@pydantic/genai-prices";
import { lazy } from "../core/collections.js";
import { type ModelSpec, NO_USAGE, type Rates, type Usage } from "../core/model.js";
import {
  baseUrlOf,
  cachesAtBreakpoints,
  cachesOnRequest,
  isClaude,
  isOpenAis,
  providerOf,
} from "./providers.js";
import { bodyParams, type Fields, isFields } from "./settings.js";
import { tierAsked } from "./tiers.js";

const listings = new Map<string, GenaiPrices.Provider | null>();

const priceTable = lazy((): typeof GenaiPrices => createRequire(import.meta.url)("@pydantic/genai-prices"));

/** Prices are looked up by host, so a model on your own server or behind a gateway has none. */
function listingOf(spec: ModelSpec): GenaiPrices.Provider | null {
  const id = `${spec.provider} ${spec.baseUrl} ${spec.name}`;
  if (!listings.has(id)) listings.set(id, findListing(spec));
  return listings.get(id) ?? null;
}

/** Narrows the catalogue to one model, because searching it is most of the time of each price lookup. */
function findListing(spec: ModelSpec): GenaiPrices.Provider | null {
  const seller = findSeller(spec);
  const model = seller && priceTable().calcPrice({}, spec.name, { providerId: seller.id })?.model;
  return model ? { ...seller, models: [model] } : null;
}

function findSeller(spec: ModelSpec): GenaiPrices.Provider | undefined {
  const url = baseUrlOf(spec);
  const { cloud } = providerOf(spec);
  if (!url && cloud) return priceTable().findProvider({ providerId: cloud });
  if (!url?.startsWith("https://")) return undefined;
  const seller = priceTable().findProvider({ providerApiUrl: url });
  return seller && new RegExp(`^(${seller.api_pattern})((?<=/)|/|$)`).test(url) ? seller : undefined;
}

/** The cost that the server reported, if any. */
export function statedCost(raw: Fields): number | undefined {
  const { cost, cost_details: details, is_byok: ownKey, cost_in_usd_ticks: ticks, estimated_cost } = raw;
  // With the user's own upstream key, OpenRouter's `cost` is only its fee.
  const upstream = ownKey && isFields(details) ? Number(details.upstream_inference_cost ?? 0) : 0;
  const stated = [
    typeof cost === "number" && cost + upstream, // OpenRouter
    isFields(cost) && cost.total_cost, // Perplexity
    typeof ticks === "number" && ticks / 1e10, // xAI
    estimated_cost, // DeepInfra
  ];
  return stated.find((usd): usd is number => typeof usd === "number" && usd >= 0);
}

/** Null if the price is unknown. */
export function costOf(
  spec: ModelSpec,
  usage: Usage,
  at = new Date(),
  tier = tierAsked(spec),
): number | null {
  const { inputTokens: input, outputTokens: output } = usage;
  const read = Math.min(usage.cachedTokens, input);
  const written = Math.min(usage.cacheWriteTokens, input - read);
  if (spec.price) {
    // The user's price covers only the requested tier, unless it is zero.
    if (tier !== tierAsked(spec) && spec.price.output > 0) return null;
    const { longContext } = spec.price;
    const rates = withCacheRates(spec, longContext && input > longContext.above ? longContext : spec.price);
    const fresh = (input - read - written) * rates.input;
    return (fresh + read * rates.cacheRead + written * rates.cacheWrite + output * rates.output) / 1e6;
  }

  const provider = listingOf(spec);
  // The table would wrongly give standard rates for an unlisted tier, and for Claude's US-only service.
  if (!provider || (tier && !listedTiers(provider).includes(tier)) || bodyParams(spec).inference_geo === "us")
    return null;
  const counts = {
    input_tokens: input,
    cache_read_tokens: read,
    cache_write_tokens: written,
    output_tokens: output,
    ...(cachesForAnHour(spec) && { cache_write_1h_tokens: written }),
  };
  const priceContext = tier ? { service_tier: tier } : undefined;
  return (
    priceTable().calcPrice(counts, spec.name, { provider, timestamp: at, priceContext })?.total_price ?? null
  );
}

/** The most that a request can cost. Account settings may select a more expensive tier. */
export function highestCostOf(spec: ModelSpec, inputTokens: number, outputTokens: number): number {
  const provider = spec.price || tierAsked(spec) ? null : listingOf(spec);
  const tiers = [tierAsked(spec), ...(provider ? listedTiers(provider) : [])];
  const costs = tiers.flatMap((tier) =>
    [0, inputTokens].map(
      (cacheWriteTokens) =>
        costOf(spec, { ...NO_USAGE, inputTokens, cacheWriteTokens, outputTokens }, new Date(), tier) ?? 0,
    ),
  );
  return Math.max(...costs);
}

const listedTiers = ({ models: [model] }: GenaiPrices.Provider): string[] =>
  model?.price_variants?.flatMap(({ when }) => when.service_tier ?? []) ?? [];

function cachesForAnHour(spec: ModelSpec): boolean {
  const { cache_control: control } = bodyParams(spec);
  return isFields(control) && control.ttl === "1h";
}

/** What a cache read and a cache write usually cost, as multiples of the input price. */
function usualCacheShares(spec: ModelSpec): [read: number, write: number] {
  const model = `${spec.provider}/${spec.name}`.toLowerCase();
  if (isClaude(spec)) return [0.1, cachesForAnHour(spec) ? 2 : 1.25];
  if (providerOf(spec).baseUrl?.startsWith("http://127.")) return [1, 1];
  if (/gpt-4o|\/o1|\/o3-mini/.test(model)) return [0.5, 1];
  if (/gpt-4\.1|\/o\d|^xai|grok|amazon\.nova/.test(model)) return [0.25, 1];
  if (isOpenAis(spec) || /\/gpt-[5-9]/.test(model)) return [0.1, 1.25];
  return /gemini|deepseek/.test(model) ? [0.1, 1] : [1, 1];
}

function withCacheRates(spec: ModelSpec, { input, output, cacheRead, cacheWrite }: Rates): Required<Rates> {
  const [read, write] = usualCacheShares(spec);
  return { input, output, cacheRead: cacheRead ?? read * input, cacheWrite: cacheWrite ?? write * input };
}

/** A notice for when the user's price omits cache rates that matter. */
export function assumedRates(spec: ModelSpec): string | null {
  const { price } = spec;
  if (!price?.input) return null;
  const { cacheRead, cacheWrite } = withCacheRates(spec, price);
  const usd = (rate: number): string => `$${Number(rate.toPrecision(6))}`;
  const assumed = [
    price.cacheRead === undefined && `${usd(cacheRead)} for cache reads`,
    price.cacheWrite === undefined && cacheWrites(spec) && `${usd(cacheWrite)} for cache writes`,
  ].filter(Boolean);
  if (assumed.length === 0) return null;
  return `The price of ${spec.provider}/${spec.name} leaves out cache rates. Assuming ${assumed.join(" and ")}, per million tokens. To set them, use --price IN,OUT,READ,WRITE.`;
}

/** Whether uncached input is billed as a cache write. */
export function cacheWrites(spec: ModelSpec): boolean {
  if (cachesOnRequest(spec) || cachesAtBreakpoints(spec)) return spec.cache !== false;
  return spec.price?.cacheWrite !== undefined;
}

export const contextWindowOf = (spec: ModelSpec): number | undefined =>
  listingOf(spec)?.models[0]?.context_window;
