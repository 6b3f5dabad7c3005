import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse as parseYaml } from "yaml";
import type { z } from "zod";
import { InputError, messageOf } from "./errors.js";

const MEGABYTE = 1024 * 1024;

/** A path inside this package, the same from src/ and from dist/. */
export function packagePath(...parts: readonly string[]): string {
  return fileURLToPath(new URL(`../../${parts.join("/")}`, import.meta.url));
}

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

export function readBytes(path: string, maxMegabytes = 16): Buffer {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Error("it is a folder");
    if (stats.size > maxMegabytes * MEGABYTE) throw new Error(`it is over the limit of ${maxMegabytes} MB`);
    return readFileSync(path);
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new InputError(`Cannot read ${path}: ${missing ? "there is no such file" : messageOf(error)}.`);
  }
}

/** UTF-8 text with no byte-order mark and with \n line ends. */
export function readText(path: string, maxMegabytes?: number): string {
  const text = new TextDecoder().decode(readBytes(path, maxMegabytes));
  if (text.includes("\0")) throw new InputError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return text.replace(/\r\n?/g, "\n");
}

/** `value` as the schema reads it, or an error that names `source` and the first bad field. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, source: string): T {
  const result = schema.safeParse(value, {
    error: ({ code, input }) =>
      code === "invalid_type" && input === undefined && value !== undefined ? "this is missing" : undefined,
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

/** The parser's warnings are off, as they quote lines that may hold a key. */
export function readYaml<T>(path: string, schema: z.ZodType<T>): T {
  return readData(
    path,
    readText(path),
    (text) => parseYaml(text, { merge: true, logLevel: "error" }),
    schema,
  );
}

export function readJson<T>(path: string, schema: z.ZodType<T>, maxMegabytes?: number): T {
  return readData(path, readText(path, maxMegabytes), JSON.parse, schema);
}
