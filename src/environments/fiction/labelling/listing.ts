// Reads source names from a compiler's listing or debug file.

import { InputError } from "../../../core/errors.js";
import { readText } from "../../../core/files.js";
import { packingOf } from "../../../zmachine/memory.js";
import { routineAddresses } from "../../../zmachine/routines.js";
import type { Symbols } from "../scoring/checkpoints.js";

export function readListing(path: string, story: Uint8Array): Symbols {
  if (path.endsWith(".zap")) return readZap(path, story);
  const text = readText(path, 64);
  if (text.includes("<inform-story-file")) return readInformDebugFile(text, story);
  throw new InputError(`${path} is neither a ZAP listing nor the debug file of \`inform6 -k\`.`);
}

const numbered = (text: string, pattern: RegExp, first: number): Record<string, number> =>
  Object.fromEntries([...text.matchAll(pattern)].map(([, name], index) => [name, first + index]));

/** A listing names globals, objects and routines in the order in which they were assembled. */
function readZap(path: string, story: Uint8Array): Symbols {
  const data = readText(path.replace(/\.zap$/, "_data.zap"));
  const constants = [...data.matchAll(/^\s*([^\s=;]+)=(-?\d+)$/gm)].map(
    ([, name = "", value]) => [name, Number(value)] as const,
  );
  const declared = new Set(constants.map(([name]) => name));
  const those = (keep: (name: string) => boolean): (readonly [string, number])[] =>
    constants.filter(([name]) => keep(name));

  const code = readText(path).replace(/"[^"]*"/g, '""');
  const routines = code
    .split(/^\s*\.FUNCT /m)
    .slice(1)
    .map((body) => ({
      name: body.match(/^[^,\s]+/)?.[0] ?? "",
      instructions: body.match(/^(?:\S+:)?\t[A-Z]/gm)?.length ?? 0,
    }));
  const addresses = routineAddresses(
    story,
    routines.map(({ instructions }) => instructions),
  );

  return {
    globals: numbered(data, /\.GVAR ([^=\s]+)/g, 0),
    objects: numbered(data, /\.OBJECT ([^,\s]+)/g, 1),
    attributes: Object.fromEntries(those((name) => declared.has(`FX?${name}`))),
    properties: Object.fromEntries(
      those((name) => name.startsWith("P?")).map(([name, n]) => [name.slice(2), n]),
    ),
    routines: Object.fromEntries(routines.map(({ name }, index) => [name, addresses[index] ?? 0])),
    constants: Object.fromEntries(constants),
  };
}

function readInformDebugFile(text: string, story: Uint8Array): Symbols {
  const entries = (
    tag: string,
    field: string,
    convert = (value: number): number => value,
  ): Record<string, number> => {
    const pattern = new RegExp(
      `<${tag}><identifier[^>]*>([^<]+)</identifier>(?:<\\w+>[^<]*</\\w+>)*?<${field}>\\s*(-?\\d+)`,
      "g",
    );
    return Object.fromEntries(
      [...text.matchAll(pattern)].map(([, name, value]) => [name, convert(Number(value))]),
    );
  };
  const globalsAt = Buffer.from(story).readUInt16BE(0x0c);
  return {
    globals: entries("global-variable", "address", (address) => (address - globalsAt) / 2),
    objects: entries("object", "value"),
    attributes: entries("attribute", "value"),
    properties: entries("property", "value"),
    routines: entries("routine", "address", (address) => address / packingOf(story[0] ?? 0)),
    constants: entries("constant", "value"),
  };
}
