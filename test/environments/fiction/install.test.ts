import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../../../src/core/errors.js";
import { packagePath, sha256 } from "../../../src/core/files.js";
import {
  type InstallOptions,
  type InstallProgress,
  installDataset,
} from "../../../src/environments/fiction/install/index.js";
import { scratchFolder } from "../../support/material.js";
import { BAD_ENTRIES, buildZip, saved } from "../../support/zip.js";

type Tree = Record<string, string>;
/** `from` is required here, so that no test can start the default download. */
type Options = InstallOptions & { from: string };

const OLD: Tree = { "game_progress.json": "old", "old.txt": "old" };
const NEW: Tree = { "game_progress.json": "{}", "maze/maze.z3": "story".repeat(50), "maze/empty.txt": "" };

const entries = (prefix = "") => Object.entries(NEW).map(([name, data]) => ({ name: prefix + name, data }));
const ZIP = buildZip(entries("textquests/"));

function writeTree(folder: string, tree: Tree) {
  for (const [name, text] of Object.entries(tree)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), text);
  }
  return folder;
}

function readTree(folder: string) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => fs.lstatSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]));
}

async function listen(handler?: RequestListener) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { server, port, url: `http://127.0.0.1:${port}/data.zip` };
}
const serve = async (handler: RequestListener) => (await listen(handler)).url;

const sendHalf: RequestListener = (_, response) => {
  response.writeHead(200, { "content-length": ZIP.length }).write(ZIP.subarray(0, 100));
};

function check(folder: string) {
  const story = join(folder, "maze/maze.z3");
  if (!fs.existsSync(story)) throw new InputError(`${story} is missing.`);
}

let cache: string;
let to: string;
beforeEach(() => {
  cache = fs.realpathSync(scratchFolder());
  to = writeTree(join(cache, "dataset"), OLD);
  vi.stubEnv("no_proxy", "*");
});
afterEach(() => vi.unstubAllEnvs());

const install = (options: Options) => installDataset({ to, check, ...options });

function expectOnly(tree: Tree) {
  expect(fs.readdirSync(cache)).toEqual(["dataset"]);
  expect(readTree(to)).toEqual(tree);
}

async function expectInstalled(options: Options) {
  expect(await install(options)).toBe(to);
  expectOnly(NEW);
}

async function expectRefused(options: Options, message: string | RegExp, kept = OLD) {
  const error = await install(options).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect(error.message).not.toMatch(/\p{Cc}|\.staging-/u);
  expectOnly(kept);
}

describe.each([
  ["folder", (tree: Tree) => writeTree(scratchFolder(), tree)],
  ["zip", (tree: Tree) => saved(buildZip(Object.entries(tree).map(([name, data]) => ({ name, data }))))],
])("a %s", (kind, make) => {
  const under = (prefix: string) => Object.fromEntries(entries(prefix).map(({ name, data }) => [name, data]));

  test.each(["", "./", "textquests/", "repo/data/jiminy-cricket/", "a/b/c/d/"])(
    "has its root at '%s'",
    (root) => expectInstalled({ from: make(under(root)) }),
  );

  test("gives only what is under the shallowest root, less junk", () => {
    const junk = { "data/.DS_Store": "", "data/maze/._maze.z3": "", "data/.git/HEAD": "", "README.md": "" };
    return expectInstalled({
      from: make({ ...under("data/"), ...under("__MACOSX/"), ...under("a/b/"), ...junk }),
    });
  });

  test("reports progress from nothing to everything", async () => {
    const seen: InstallProgress[] = [];
    await expectInstalled({ from: make(NEW), onProgress: (progress) => seen.push(progress) });
    const phase = kind === "zip" ? "unpack" : "copy";
    expect(seen[0]).toEqual({ phase, doneBytes: 0, totalBytes: 252 });
    expect(seen.at(-1)).toEqual({ phase, doneBytes: 252, totalBytes: 252 });
  });

  test.each([
    ["no root", { "notes.txt": "" }, {}, "no game_progress.json"],
    ["too deep a root", under("a/b/c/d/e/"), {}, "no game_progress.json within 4"],
    ["two roots", { ...under("a/"), ...under("b/") }, {}, /both .*a and .*b\./],
    ["a failed check", { "game_progress.json": "" }, {}, /: maze\/maze.z3 is missing\.$/],
    ["too many entries", NEW, { maxEntries: 2 }, "limit of 2 files"],
    ["too many bytes", { ...NEW, big: "x".repeat(2 ** 20) }, { maxUnpackedMegabytes: 1 }, "limit of 1 MB"],
    ["too deep a path", { ...NEW, [`${"a/".repeat(20)}b`]: "" }, {}, "limit of 20 nested"],
  ])("with %s is refused", (_, tree, limits, message) =>
    expectRefused({ from: make(tree), limits }, message),
  );

  test.each([0, 1, 252])("can be cancelled after %i bytes", (bytes) => {
    const controller = new AbortController();
    const onProgress = ({ doneBytes }: InstallProgress) => doneBytes >= bytes && controller.abort();
    return expectRefused({ from: make(NEW), signal: controller.signal, onProgress }, "cancelled");
  });
});

describe("a zip", () => {
  test.each(BAD_ENTRIES)("with %s is refused", (_, entry, message) =>
    expectRefused({ from: saved(buildZip([...entries(), entry])) }, message),
  );

  test("with an absolute path is refused", () =>
    expectRefused({ from: saved(buildZip([...entries(), { name: join(cache, "a") }])) }, "absolute path"));

  test.each([ZIP.subarray(0, -30), "", "<html>"])("that is cut short or no zip is refused (%#)", (bytes) =>
    expectRefused({ from: saved(bytes) }, "not a zip, or it is truncated"),
  );

  test("made on Windows, with backslashes, is installed", () => {
    const all = [{ name: "data/maze/" }, ...entries("data/")];
    const zip = buildZip(all.map((entry) => ({ ...entry, name: entry.name.replaceAll("/", "\\") })));
    return expectInstalled({ from: saved(zip) });
  });

  test("is held to its hash", async () => {
    await expectRefused({ from: saved(ZIP), sha256: sha256("other") }, `SHA-256 is ${sha256(ZIP)}, not`);
    await expectInstalled({ from: saved(ZIP), sha256: sha256(ZIP).toUpperCase() });
  });

  test("with any one byte changed installs the true story or changes nothing", () =>
    fc.assert(
      fc.asyncProperty(fc.nat(ZIP.length - 1), fc.integer({ min: 1, max: 255 }), async (at, flip) => {
        const before = readTree(to);
        const from = saved(Buffer.from(ZIP.map((byte, index) => (index === at ? byte ^ flip : byte))));
        const outcome = await install({ from }).catch((error) => error);
        expect(fs.readdirSync(cache)).toEqual(["dataset"]);
        if (outcome instanceof InputError) expectOnly(before);
        else expect(readTree(outcome)["maze/maze.z3"]).toBe(NEW["maze/maze.z3"]);
      }),
      { seed: 1, numRuns: 100 },
    ));
});

describe("a folder", () => {
  test("has its links replaced by their files", async () => {
    const source = writeTree(scratchFolder(), NEW);
    const from = scratchFolder();
    for (const name of fs.readdirSync(source)) fs.symlinkSync(join(source, name), join(from, name));
    await expectInstalled({ from });
  });

  test("with a loop of links is refused", async () => {
    const from = writeTree(scratchFolder(), NEW);
    fs.symlinkSync(from, join(from, "loop"));
    await expectRefused({ from }, "nested folders");
  });

  test("that is missing is refused", () =>
    expectRefused({ from: join(cache, "typo") }, "no such file or folder"));

  test("cannot be held to a hash", () =>
    expectRefused({ from: writeTree(scratchFolder(), NEW), sha256: sha256(ZIP) }, "no SHA-256"));
});

describe("a download", () => {
  test("follows redirects, reports progress and is held to its hash", async () => {
    const file = await serve((_, response) => response.end(ZIP));
    const from = await serve((_, response) => response.writeHead(302, { location: file }).end());
    await expectRefused({ from, sha256: sha256("other") }, "SHA-256");
    const seen: InstallProgress[] = [];
    await expectInstalled({ from, sha256: sha256(ZIP), onProgress: (progress) => seen.push(progress) });
    expect(seen).toContainEqual({ phase: "download", doneBytes: ZIP.length, totalBytes: ZIP.length });
    expect(seen.at(-1)?.phase).toBe("unpack");
  });

  test("of unstated length has no total", async () => {
    const onProgress = vi.fn();
    await expectInstalled({
      from: await serve((_, response) => response.writeHead(200).end(ZIP)),
      onProgress,
    });
    expect(onProgress).toHaveBeenCalledWith({ phase: "download", doneBytes: ZIP.length, totalBytes: null });
  });

  test("goes through the proxy that the environment names", async () => {
    const origin = await listen((_, response) => response.end(ZIP));
    const proxy = await listen();
    const tunnels: unknown[] = [];
    proxy.server.on("connect", (request, client) => {
      tunnels.push(request.url);
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      const upstream = connect(origin.port, "127.0.0.1").on("error", () => client.destroy());
      client.on("error", () => upstream.destroy());
      client.pipe(upstream).pipe(client);
    });
    vi.stubEnv("no_proxy", "");
    vi.stubEnv("http_proxy", `http://127.0.0.1:${proxy.port}`);
    await expectInstalled({ from: origin.url });
    expect(tunnels).toEqual([`127.0.0.1:${origin.port}`]);
  });

  test.each<[string, RequestListener, string]>([
    ["is not found", (_, response) => response.writeHead(404).end("gone"), "HTTP 404"],
    ["is a page", (_, response) => response.setHeader("content-type", "text/html").end("<p>"), "web page"],
    ["is an unlabelled page", (_, response) => response.end("<html>"), "not a zip"],
    ["redirects for ever", (_, response) => response.writeHead(302, { location: "/a" }).end(), "edirect"],
    ["is hung up on", (request) => request.socket.destroy(), "broke off"],
    ["breaks off", ({ socket }) => socket.end("HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\nPK"), "broke"],
    [
      "says it is too large",
      (_, response) => response.writeHead(200, { "content-length": 2 ** 40 }).flushHeaders(),
      "limit of 1 MB",
    ],
    ["grows too large", (_, response) => response.write(Buffer.alloc(2 ** 21)), "limit of 1 MB"],
  ])("that %s is refused", async (_, handler, message) =>
    expectRefused({ from: await serve(handler), limits: { maxDownloadMegabytes: 1 } }, message),
  );

  test.each([() => {}, sendHalf])("that stalls is given up (%#)", async (handler) =>
    expectRefused({ from: await serve(handler), limits: { stallTimeoutMs: 100 } }, "sent nothing for 0.1 s"),
  );

  test("can be cancelled", async () => {
    const controller = new AbortController();
    const onProgress = ({ doneBytes }: InstallProgress) => doneBytes > 0 && controller.abort();
    await expectRefused({ from: await serve(sendHalf), signal: controller.signal, onProgress }, "cancelled");
  });

  test("keeps the secrets of its URL out of messages", async () => {
    const url = await serve((_, response) => response.writeHead(403).end());
    await expectRefused(
      { from: `${url.replace("//", "//me:secret@")}?token=secret` },
      `from ${url}: the server`,
    );
  });
});

describe("the target", () => {
  test("is created with its parents, but only on success", async () => {
    const nested = join(cache, "a/b/dataset");
    await expectRefused({ from: saved("no zip"), to: nested }, "not a zip");
    expect(readTree(await install({ from: saved(ZIP), to: nested }))).toEqual(NEW);
  });

  test("is not replaced if it is something else", async () => {
    await expectRefused({ from: saved(ZIP), to: cache }, "is not a dataset");
    await expectRefused({ from: saved(ZIP), to: join(to, "old.txt") }, "is not a dataset");
  });

  test("stays a link if it is one", async () => {
    const link = join(scratchFolder(), "link");
    fs.symlinkSync(to, link);
    expect(await install({ from: saved(ZIP), to: link })).toBe(link);
    expect(fs.readlinkSync(link)).toBe(to);
    expectOnly(NEW);
  });

  test("as its own source is only checked", async () => {
    await expectRefused({ from: to }, "maze.z3 is missing");
    await expectInstalled({ from: saved(ZIP) });
    const { ino } = fs.statSync(to);
    await expectInstalled({ from: to });
    await expectInstalled({ from: cache });
    expect(fs.statSync(to).ino).toBe(ino);
  });

  test("may not hold the source, nor lie inside it", async () => {
    await expectRefused({ from: to, to: join(to, "inner") }, "it contains");
    fs.writeFileSync(join(to, "data.zip"), ZIP);
    await expectRefused({ from: join(to, "data.zip") }, "Move it elsewhere", readTree(to));
  });

  test("survives two installs at once", async () => {
    await Promise.all([install({ from: saved(ZIP) }), install({ from: saved(ZIP) })]);
    expectOnly(NEW);
  });

  test("is put back if the new copy cannot be moved in", async () => {
    const check = (folder: string) => fs.rmSync(folder, { recursive: true });
    await expect(install({ from: saved(ZIP), check })).rejects.toThrow(/ENOENT.*rename/);
    expectOnly(OLD);
  });
});

describe("after a kill", () => {
  const stagingOf = (host: string, pid: number) => join(cache, `.dataset.staging-${host}-${pid}-abc123`);

  test("the next install clears up, having left the running one alone", async () => {
    const { server, url } = await listen(sendHalf);
    const module = pathToFileURL(packagePath("src/environments/fiction/install/index.ts"));
    const script = `import("${module}").then((m) => m.installDataset(${JSON.stringify({ from: url, to })}))`;
    const child = spawn(process.execPath, ["--import", "tsx", "--eval", script], { stdio: "inherit" });
    onTestFinished(() => void child.kill("SIGKILL"));
    await once(server, "request");

    await install({ from: saved(ZIP) });
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(fs.readdirSync(cache)).toHaveLength(2);
    await expectInstalled({ from: saved(ZIP) });
  });

  test("an install caught between the two renames is put back", async () => {
    const staging = stagingOf(encodeURIComponent(hostname()), spawnSync(process.execPath, ["-v"]).pid);
    writeTree(join(staging, "incoming"), NEW);
    fs.renameSync(to, join(staging, "previous"));
    await expectRefused({ from: saved("no zip") }, "not a zip");
  });

  test("another machine's staging folder is kept for a day", async () => {
    const staging = writeTree(stagingOf("another-machine", 7), { "download.zip": "" });
    await install({ from: saved(ZIP) });
    expect(fs.existsSync(staging)).toBe(true);
    fs.utimesSync(staging, 0, 0);
    await expectInstalled({ from: saved(ZIP) });
  });
});
