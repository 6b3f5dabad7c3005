import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { evaluate, status } from "../../src/index.js";
import { Store } from "../../src/store/store.js";
import { scratchFolder } from "../support/material.js";

const mount = vi.hoisted(() => ({ type: 0 }));
vi.mock("node:fs", async (original) => ({ ...(await original()), statfsSync: () => mount }));
const [NFS, LUSTRE, EXT4] = [0x6969, 0x0bd00bd0, 0xef53];

function journalOf(db, type) {
  mount.type = type;
  const store = Store.open(db, { access: "create" });
  const mode = store.db.pragma("journal_mode", { simple: true });
  store.close();
  return mode;
}

it.each([NFS, LUSTRE])(
  "a run on the network file system %i uses no WAL, and can be watched",
  async (type) => {
    const db = join(scratchFolder(), "results.db");
    mount.type = type;
    const watched = [];
    const onEvent = () =>
      watched.push(status("random", { db }), existsSync(`${db}-wal`) || existsSync(`${db}-shm`));
    await evaluate({ db, agent: "random", games: ["saltmarsh"], maxSteps: 3, onEvent });
    expect(await Promise.all(watched.slice(0, 2))).toMatchObject([[{ running: true }], false]);
  },
);

it("a database leaves WAL when it is moved there, and its server's own disk does not put it back", () => {
  const db = join(scratchFolder(), "results.db");
  expect([EXT4, NFS, EXT4].map((type) => journalOf(db, type))).toEqual(["wal", "delete", "delete"]);
});
