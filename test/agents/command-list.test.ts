import { expect, it } from "vitest";
import { readCommands } from "../../src/agents/replies/command-list.js";

const read = (text, kind = "text") => readCommands({ kind, text });

it.each([
  "north\nopen box\ntake lamp",
  "\ufeffnorth\r\n\r\nopen box  \r\ntake lamp\r\n",
  "1. north\n2) open box\n(3) take lamp",
  "Step 1: north\nStep 2: open box\nStep 3: take lamp",
  "- north\n* open box\n• take lamp",
  "1. **north**\n2. `open box`\n3. > take lamp",
  "**north**\n**open box**\n**take lamp**",
  ">north\nYou are in a shed.\n\n> open box\nOpened.\n>take lamp\nTaken.",
  "Sure! Here is what I remember:\n\n```text\nnorth\nopen box\n```\nThen\n```\ntake lamp\n```\nEnjoy",
  "```\nnorth\nopen box\ntake lamp",
  "I don't recall all of it.\nnorth\nopen box\ntake lamp\n\nThat's as far as I can go.\nGood luck!",
  "## The shed\nnorth\n---\n**The box**\nopen box\nPart two:\ntake lamp\n(and so on)\n...",
  "north (to the shed)\nopen box - it holds a lamp\ntake lamp  # for the cellar",
  '[\n  "north",\n  "open box",\n  "take lamp"\n]',
  '["north", "open box", "take lamp"]',
  "<think>\nsouth\n</think>\nnorth\nopen box\ntake lamp",
])("reads %j", (text) => {
  expect(read(text)).toEqual(["north", "open box", "take lamp"]);
});

it("leaves commands as they are, however odd", () => {
  const commands = [
    "i",
    "3",
    "n. e. take all",
    'say "hello"',
    "robot, go north",
    "x 3",
    "get x12",
    "type 4.5",
    "no",
    "hello",
  ];
  expect(read(commands.join("\n"))).toEqual(commands);
});

it("repeats a command that has a count", () => {
  expect(read("wait (x2)\nup (2x)\nz (2 times)")).toEqual(["wait", "wait", "up", "up", "z", "z"]);
});

it("drops a line that was cut off, and a thought that never ended", () => {
  expect(read("north\nopen box\ntake la", "cut-off")).toEqual(["north", "open box"]);
  expect(read("north\nopen box\n", "cut-off")).toEqual(["north", "open box"]);
  expect(read("<think>\nnorth\nopen box\n", "cut-off")).toEqual([]);
});

it("finds no command in an apology", () => {
  expect(read("I'm sorry, but I can't help with that.")).toEqual([]);
});
