import { parse } from "csv-parse/sync";
import type { z } from "zod";
import { InputError, messageOf } from "./errors.js";
import { readText, validate } from "./files.js";

function parseCsv(path: string, text: string, delimiter: string): string[][] {
  try {
    return parse(text, { delimiter, relax_column_count: true });
  } catch (error) {
    throw new InputError(`${path} is not valid CSV: ${messageOf(error)}`);
  }
}

export function readCells(path: string): string[][] {
  return parseCsv(path, readText(path), ",");
}

/** Reads a table edited in a spreadsheet. The header is the first line that names every required column. */
export function readTable<Schema extends z.ZodObject>(
  path: string,
  schema: Schema,
  optional: readonly string[] = [],
): z.infer<Schema>[] {
  const columns = Object.keys(schema.shape);
  const needed = columns.filter((column) => !optional.includes(column));
  const lines = readText(path).split("\n");
  const start = lines.findIndex((line) => {
    const names = line.toLowerCase().split(/[^a-z]+/);
    return needed.every((column) => names.includes(column));
  });
  // Spreadsheets choose the separator by locale.
  const delimiter = lines[start]?.match(/[,;\t|]/)?.[0];
  if (!delimiter) throw new InputError(`${path} needs a header row with the columns ${needed.join(", ")}.`);

  const [header = [], ...rows] = parseCsv(path, "\n".repeat(start) + lines.slice(start).join("\n"), delimiter)
    .slice(start)
    .map((cells) => cells.map((cell) => cell.trim()));
  const names = header.map((name) => name.toLowerCase());
  return rows.flatMap((cells, index) => {
    if (cells.every((cell) => cell === "")) return [];
    const where = `${path}, row ${start + index + 2}`;
    if (cells.slice(names.length).some((cell) => cell !== "")) {
      throw new InputError(
        `${where} has more cells than the header. Quote any cell that holds "${delimiter}".`,
      );
    }
    const row = Object.fromEntries(columns.map((column) => [column, cells[names.indexOf(column)] ?? ""]));
    return [validate(schema, row, where) as z.infer<Schema>];
  });
}
