import { describe, expect, it } from "vitest";
import { explorerAgent } from "../../../scripts/bench/uncharted-proofs.js";
import { sha256 } from "../../../src/core/files.js";
import { factsText } from "../../../src/environments/generated/facts.js";
import { range } from "../../../src/environments/generated/rows.js";
import { SETTING_NAMES } from "../../../src/environments/generated/settings.js";
import { cluesOf } from "../../../src/environments/uncharted/clues.js";
import { GENERATOR_VERSION } from "../../../src/environments/uncharted/mechanisms/index.js";
import { playing, worldAt } from "./support.js";

const sample = [
  ...range(63).map((seed) => worldAt(0, seed)),
  ...range(12).map((seed) => worldAt(3, seed)),
  ...range(4).map((seed) => worldAt(5, seed)),
];
const locks = sample.flatMap(({ regions }) => regions.flatMap((region) => region.locks));

function explored(world) {
  const [{ environment }, agent, history] = [playing(world), explorerAgent(1), []];
  for (let { observation } = environment.opening; !observation.gameOver; ) {
    const { action } = agent.act({ history, observation });
    history.push({ action, observation });
    ({ observation } = environment.step(action));
  }
  return environment.history();
}
const plays = sample.map(explored);

// A stored run replays through today's engine, so a change to the second hash breaks `verify` for runs already made.
it("gives the same worlds and transcripts everywhere", async () => {
  const lines = [0, 1, 2, 3, 4, 5, 6].flatMap((level) =>
    [0, 2 ** 32 + 1].map((seed) => {
      const world = worldAt(level, seed);
      const transcript = explored(world).map(({ facts }) => factsText(facts));
      return `${level}-${seed} ${sha256(JSON.stringify(world))} ${sha256(transcript.join("\n"))}\n`;
    }),
  );
  await expect(lines.join("")).toMatchFileSnapshot(`hashes-${GENERATOR_VERSION}.txt`);
});

it("uses six settings and every misdeed", () => {
  expect(new Set(range(60).map((seed) => worldAt(1, seed).voice)).size).toBe(SETTING_NAMES.length);
  expect(new Set(locks.flatMap(({ shortCut }) => shortCut?.misdeed ?? [])).size).toBe(4);
});

it("names no two rooms of a world, or things of a region, alike", () => {
  for (const { regions } of [...sample, worldAt(8, 0)]) {
    const rooms = regions.flatMap((region) => region.rooms.filter(({ maze }) => maze === undefined));
    for (const named of [rooms, ...regions.map(({ things }) => things)])
      expect(new Set(named.map(({ name }) => name)).size).toBe(named.length);
  }
});

it("leaves no placeholder or slip of grammar in what it says", () => {
  const text = [...plays.flat().map(({ facts }) => factsText(facts)), ...sample.map(cluesOf)].join("\n");
  expect(
    text.match(
      /.*(?:[{}]|undefined|NaN|\[object|\b(the|an?) (the|an?) |\ba [aeio]| ,|\.\.|\S {2,}\S| \.).*/g,
    ),
  ).toBeNull();
});

describe("the text", () => {
  /** The value with one of its strings, numbers or flags changed, for each that it has. */
  function* variants(value, path = "") {
    if (typeof value === "string") yield [path, `${value}x`];
    else if (typeof value === "number") yield [path, value === 0 ? 1 : value - 1];
    else if (typeof value === "boolean") yield [path, !value];
    else
      for (const [key, inner] of Object.entries(value ?? {})) {
        if (key === "kind" || key === "type") continue;
        for (const [own, changed] of variants(inner, Array.isArray(value) ? path : `${path}.${key}`))
          yield [own, Array.isArray(value) ? value.with(Number(key), changed) : { ...value, [key]: changed }];
      }
  }

  it("states all that is in the facts, so the explorer is shown no more than a model", () => {
    const stated = new Map();
    for (const fact of plays.flat().flatMap(({ facts }) => facts)) {
      for (const [path, changed] of variants(fact, fact.kind))
        stated.set(path, (stated.get(path) ?? true) && factsText([changed]) !== factsText([fact]));
    }
    expect(stated.size).toBeGreaterThan(100);
    expect([...stated].flatMap(([path, isStated]) => (isStated ? [] : path))).toEqual([]);
  });
});

it("gives three clues for each lock, of which the last opens it", () => {
  const world = worldAt(3, 0);
  const sections = cluesOf(world).split("\n\n");
  expect(sections.map((section) => section.split("\n").length)).toEqual(world.regions[0].locks.map(() => 4));
  for (const [index, { puzzle }] of world.regions[0].locks.entries())
    if (puzzle.type === "keys") expect(sections[index]).toContain(`enter ${puzzle.answers[0].join(" ")}.`);
});
