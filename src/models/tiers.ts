// Normalises the names of service tiers. Null is the standard tier.
import type { ModelSpec } from "../core/model.js";
import { bodyParams, type Fields, isFields } from "./settings.js";

const STANDARD = /^(|auto|default|standard(_only)?|on_demand|(\w+_)?unspecified)$/;

export function tierNamed(spec: ModelSpec, given: unknown): string | null {
  const name = typeof given === "string" ? given.toLowerCase().replace(/^on_demand_/, "") : "";
  if (STANDARD.test(name)) return null;
  // OpenAI answers "priority" to a request for "fast".
  return name === "fast" && bodyParams(spec).speed !== "fast" ? "priority" : name;
}

export function tierAsked(spec: ModelSpec): string | null {
  const { speed, service_tier, serviceTier, performanceConfig } = bodyParams(spec);
  const member = (field: unknown, name: string): Fields[string] => (isFields(field) ? field[name] : field);
  const asked = [speed, member(performanceConfig, "latency"), service_tier, member(serviceTier, "type")];
  return asked.map((each) => tierNamed(spec, each)).find(Boolean) ?? null;
}
