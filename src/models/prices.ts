import { createRequire } from "node:module";
import type * as GenaiPrices from "@pydantic/genai-prices";
import type { ModelSpec, Price, Usage } from "../core/model.js";
import { baseUrlOf, cachesOnRequest, providerOf } from "./providers.js";
import { bodyParams, type Fields, isFields } from "./settings.js";

let table: typeof GenaiPrices | undefined;
const listings = new Map<string, GenaiPrices.Provider | null>();

/** Loaded on first use, as it is large. */
function priceTable(): typeof GenaiPrices {
  table ??= createRequire(import.meta.url)("@pydantic/genai-prices") as typeof GenaiPrices;
  return table;
}

/** The host that is called sets the price, so a model on your own server or behind a gateway has none. */
function listingOf(spec: ModelSpec): GenaiPrices.Provider | null {
  const id = `${spec.provider} ${spec.baseUrl} ${spec.name}`;
  if (!listings.has(id)) listings.set(id, findListing(spec));
  return listings.get(id) ?? null;
}

/** The seller with just this model, since searching its catalogue takes most of a calculation's time. */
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

/** What the server says that a request cost, if its usage object says. */
export function statedCost(raw: Fields): number | undefined {
  const { cost, cost_details: details, is_byok: ownKey, cost_in_usd_ticks: ticks, estimated_cost } = raw;
  // With a key of the user's own behind it, OpenRouter's cost is only its fee.
  const upstream = ownKey && isFields(details) ? Number(details.upstream_inference_cost ?? 0) : 0;
  const stated = [
    typeof cost === "number" && cost + upstream, // OpenRouter
    isFields(cost) && cost.total_cost, // Perplexity
    typeof ticks === "number" && ticks / 1e10, // xAI
    estimated_cost, // DeepInfra
  ];
  return stated.find((usd): usd is number => typeof usd === "number" && usd >= 0);
}

/** The cost of one request, or null when the price is unknown. Rates depend on its size and its date. */
export function costOf(spec: ModelSpec, usage: Usage, at: Date = new Date()): number | null {
  const input = usage.inputTokens;
  const read = Math.min(usage.cachedTokens, input);
  const written = Math.min(usage.cacheWriteTokens, input - read);
  if (spec.price) return atPrice(spec.price, input - read - written, read, written, usage.outputTokens);

  const provider = listingOf(spec);
  if (!provider) return null;
  const { cache_control, service_tier } = bodyParams(spec);
  const counts = {
    input_tokens: input,
    cache_read_tokens: read,
    cache_write_tokens: written,
    output_tokens: usage.outputTokens,
    ...(isFields(cache_control) && cache_control.ttl === "1h" && { cache_write_1h_tokens: written }),
  };
  const priceContext = typeof service_tier === "string" ? { service_tier } : undefined;
  return (
    priceTable().calcPrice(counts, spec.name, { provider, timestamp: at, priceContext })?.total_price ?? null
  );
}

function atPrice(price: Price, fresh: number, read: number, written: number, output: number): number {
  const { input, cacheRead = input, cacheWrite = input } = price;
  return (fresh * input + read * cacheRead + written * cacheWrite + output * price.output) / 1e6;
}

/** Whether input that is not yet in the cache is billed as a write to it. */
export function cacheWrites(spec: ModelSpec): boolean {
  if (cachesOnRequest(spec)) return spec.cache !== false;
  if (spec.price) return spec.price.cacheWrite !== undefined;
  // Others list a price for writes too, but it is that of explicit caches, which we never make.
  const provider = listingOf(spec);
  if (!provider || !(provider.id === "openai" || spec.name.startsWith("openai/"))) return false;
  return priceTable().calcPrice({}, spec.name, { provider })?.model_price.cache_write_mtok !== undefined;
}
