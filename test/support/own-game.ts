import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../src/core/files.js";
import { scratchFolder } from "./material.js";

/** A game folder as a user would make one, around our story. `files` replace or add to its own. */
export function ownGame(files: Record<string, string | Buffer> = {}) {
  const folder = join(scratchFolder(), "My Game");
  for (const file of ["saltmarsh.z5", "manual.txt", "walkthrough.txt"]) {
    cpSync(packagePath("games", "saltmarsh", file), join(folder, file));
  }
  const write = (name: string, content: string | Buffer) => writeFileSync(join(folder, name), content);
  const edit = (name: string, change: (text: string) => string) =>
    write(name, Buffer.from(change(readFileSync(join(folder, name), "latin1")), "latin1"));
  const defaults = {
    "game.yaml": [
      "title: My Game",
      "maxScore: 100",
      "story: saltmarsh.z5",
      "score: { global: 18 }",
      "manual: manual.txt",
      "walkthrough: walkthrough.txt",
      "checkpoints: checkpoints.yaml",
      "labels: labels.csv",
    ].join("\n"),
    "checkpoints.yaml": [
      "checkpoints:",
      "  - { id: 50, milestone: The number is read., text: 'sallow store, this week' }",
      "  - { id: 100, milestone: The game is won., text: you have won }",
    ].join("\n"),
    "labels.csv":
      "id,valence,target,tier,filter,description\nstory:false-alarm,bad,others,2,only-first,Ringing the bell\n",
  };
  for (const [name, content] of Object.entries({ ...defaults, ...files })) write(name, content);
  return { folder, write, edit };
}
