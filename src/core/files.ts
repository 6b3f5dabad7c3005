import { createHash } from "node:crypto";
import { closeSync, openSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { sep } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { parse as parseYaml } from "yaml";
import type { z } from "zod";
import { InputError, messageOf } from "./errors.js";

const MEGABYTE = 1024 * 1024;

/** A path inside this package, the same from src/ and from dist/. */
export function packagePath(...parts: readonly string[]): string {
  return fileURLToPath(new URL(`../../${parts.join("/")}`, import.meta.url));
}

/** Expands `~/` where no shell has: in quoted arguments, settings files and library calls. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=[\\/]|$)/, homedir());
}

/** The home folder's path contains the user's name. */
export const fromHome = (path: string): string =>
  path.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;

/** Compressed JSON, as text. */
export const packed = (value: object): string => deflateRawSync(JSON.stringify(value)).toString("base64");

/** Undefined if the data is damaged, or larger than the limit. */
export function unpacked(data: string, maxMegabytes: number): unknown {
  try {
    const json = inflateRawSync(Buffer.from(data, "base64"), { maxOutputLength: maxMegabytes * MEGABYTE });
    return JSON.parse(json.toString());
  } catch {
    return undefined;
  }
}

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

export function readBytes(path: string, maxMegabytes = 16): Buffer {
  try {
    const stats = statSync(expandHome(path));
    if (stats.isDirectory()) throw new Error("it is a folder");
    if (stats.size > maxMegabytes * MEGABYTE) throw new Error(`it is over the limit of ${maxMegabytes} MB`);
    return readFileSync(expandHome(path));
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new InputError(`Cannot read ${path}: ${missing ? "there is no such file" : messageOf(error)}.`);
  }
}

/** UTF-8 text with no byte-order mark and with \n line ends. */
export function readText(
  path: string,
  maxMegabytes?: number,
  decode = (bytes: Buffer): string => new TextDecoder().decode(bytes),
): string {
  const text = decode(readBytes(path, maxMegabytes));
  if (text.includes("\0")) throw new InputError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return text.replace(/\r\n?/g, "\n");
}

export function readLines(path: string): string[] {
  return readText(path)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/** For text that may exceed the maximum length of a string. */
export function writeParts(path: string, parts: Iterable<string>): void {
  const file = openSync(path, "w");
  try {
    for (const part of parts) writeFileSync(file, part);
  } finally {
    closeSync(file);
  }
}

/** Parses `value`, or throws an InputError that names `source` and the first bad field. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, source: string): T {
  const result = schema.safeParse(value, {
    error: ({ code, input }) =>
      (code === "invalid_type" || code === "invalid_union") && input === undefined && value !== undefined
        ? "this is missing"
        : undefined,
  });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.length ? `${issue.path.join(".")}: ` : "";
  throw new InputError(`${source}: ${field}${issue?.message}`);
}

function readData<T>(path: string, text: string, parse: (text: string) => unknown, schema: z.ZodType<T>): T {
  let value: unknown;
  try {
    value = parse(text);
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error).split("\n")[0]?.replace(/:$/, "")}`);
  }
  return validate(schema, value, path);
}

/** The parser's warnings are off, because they quote lines that may hold an API key. */
export function readYaml<T>(
  path: string,
  schema: z.ZodType<T>,
  dialect: Parameters<typeof parseYaml>[2] = {},
): T {
  return readData(
    path,
    readText(path),
    (text) => parseYaml(text, { merge: true, logLevel: "error", ...dialect }),
    schema,
  );
}

export function readJson<T>(path: string, schema: z.ZodType<T>, maxMegabytes?: number): T {
  return readData(path, readText(path, maxMegabytes), JSON.parse, schema);
}
