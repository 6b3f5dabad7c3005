import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateRawSync } from "node:zlib";
import { scratchFolder } from "./material.js";

/** An entry of a zip. The optional fields override what an honest archiver would write. */
interface ZipEntry {
  name: string;
  data?: string | Buffer;
  stored?: boolean;
  compressed?: Buffer;
  crc?: number;
  sizeBytes?: number;
  unixMode?: number;
  encrypted?: boolean;
}

function littleEndian(widthBytes: number, ...values: number[]) {
  const bytes = Buffer.alloc(widthBytes * values.length);
  for (const [index, value] of values.entries()) bytes.writeUIntLE(value, index * widthBytes, widthBytes);
  return bytes;
}
const u16 = (...values: number[]) => littleEndian(2, ...values);
const u32 = (...values: number[]) => littleEndian(4, ...values);

const UTF8_NAMES = 0x800;
const MADE_ON_UNIX = 0x314;

/** Writes whatever it is told to, which no zip library will. */
export function buildZip(entries: readonly ZipEntry[]) {
  const records: Buffer[] = [];
  const index: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const name = Buffer.from(entry.name);
    const data = Buffer.from(entry.data ?? "");
    const body = entry.compressed ?? (entry.stored ? data : deflateRawSync(data));
    const header = Buffer.concat([
      u16(20, UTF8_NAMES | (entry.encrypted ? 1 : 0), entry.stored ? 0 : 8, 0, 0),
      u32(entry.crc ?? crc32(data), body.length, entry.sizeBytes ?? data.length),
      u16(name.length, 0),
    ]);
    const attributes = (entry.unixMode ?? 0o100644) * 0x10000;
    const record = Buffer.concat([u32(0x04034b50), header, name, body]);
    records.push(record);
    index.push(u32(0x02014b50), u16(MADE_ON_UNIX), header, u16(0, 0, 0), u32(attributes, offset), name);
    offset += record.length;
  }
  const directory = Buffer.concat(index);
  const end = [
    u32(0x06054b50),
    u16(0, 0, entries.length, entries.length),
    u32(directory.length, offset),
    u16(0),
  ];
  return Buffer.concat([...records, directory, ...end]);
}

/** The path of a new file that holds `zip`. */
export function saved(zip: Buffer | string) {
  const file = join(scratchFolder(), "data.zip");
  writeFileSync(file, zip);
  return file;
}

/** A fault, an entry that brings it to a zip holding maze/maze.z3, and words of the refusal. */
export const BAD_ENTRIES: [string, ZipEntry, string][] = [
  ["a path that escapes", { name: "../../escaped" }, "invalid relative path"],
  ["backslashes that escape", { name: "maze\\..\\..\\..\\escaped" }, "invalid relative path"],
  ["a drive letter", { name: "C:\\escaped" }, "absolute path"],
  ["terminal codes in a name", { name: "../\x1b[2J\n" }, "invalid relative path"],
  ["a symbolic link", { name: "link", data: "..", unixMode: 0o120777 }, "link is a symbolic link"],
  ["a name used twice", { name: "maze/.//maze.z3" }, "maze/maze.z3 twice"],
  ["a file named as a folder", { name: "maze" }, "maze is both a file and a folder"],
  ["a file inside a file", { name: "maze/maze.z3/a" }, "maze/maze.z3 is both a file and a folder"],
  ["a zero byte in a name", { name: "a\0b" }, "not a file name"],
  ["a wrong checksum", { name: "a", data: "text", crc: 1 }, "a: wrong checksum"],
  ["a wrong checksum, stored", { name: "a", data: "text", crc: 1, stored: true }, "a: wrong checksum"],
  ["an understated size", { name: "a", data: Buffer.alloc(2 ** 20), sizeBytes: 9 }, "too many bytes"],
  ["an overstated size", { name: "a", data: "text", sizeBytes: 99 }, "not enough bytes"],
  ["a bomb", { name: "a", sizeBytes: 2 ** 32 - 2 }, "limit of 2048 MB"],
  ["data that does not inflate", { name: "a", compressed: Buffer.from([255, 255]) }, "damaged"],
  ["a password", { name: "a", encrypted: true }, "has a password"],
];
