import { expect, it } from "vitest";
import { seededRandom } from "../../src/core/random.js";
import { noncentralQuantile, normalTails, studentQuantile, Z_95 } from "../../src/scoring/distributions.js";
import { detectableGap, neededFor } from "../../src/scoring/power.js";
import { pairedDifference } from "../../src/scoring/statistics.js";

/** Two players `gap` apart. `suits` is the deviation of that gap over clusters, and `noise` that of a repeat. */
function play({ games, size = 1, gap, suits, noise }, repeats, random) {
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const edges = Array.from({ length: games / size }, () => gap + suits * normal());
  const side = (sign) =>
    Array.from({ length: games }, (_, game) => ({
      cluster: `${Math.floor(game / size)}`,
      values: Array.from(
        { length: repeats },
        () => game + sign * edges[Math.floor(game / size)] + noise * normal(),
      ),
    }));
  return [side(1), side(0)];
}

const found = (world, repeats, random) => pairedDifference(...play(world, repeats, random)).pValue < 0.05;
const share = (trials, test) => Array.from({ length: trials }, test).filter(Boolean).length / trials;

it("has the tabled values of its distributions", () => {
  expect([0, 1, Z_95, 3].map((z) => Number(normalTails(z).toFixed(5)))).toEqual([1, 0.31731, 0.05, 0.0027]);
  expect([2, 4, 9, 24].map((degrees) => studentQuantile(0.975, degrees).toFixed(2))).toEqual([
    "4.30",
    "2.78",
    "2.26",
    "2.06",
  ]);
  expect(noncentralQuantile(0.841345, 1e9, 2)).toBeCloseTo(3);
});

it("gives a p-value below 0.05 just when the interval leaves out 0", () => {
  const random = seededRandom(1);
  const agreed = Array.from({ length: 900 }, (_, trial) => {
    const world = { games: [1, 4, 25][trial % 3], gap: trial % 2 ? 2 : -2, suits: 1, noise: 4 };
    const rough = (games) => games.map((each) => ({ ...each, values: each.values.map(Math.round) }));
    const { interval, pValue } = pairedDifference(...play(world, 3, random).map(rough));
    if (interval) expect(pValue < 0.05).toBe(interval[0] > 1e-9 || interval[1] < -1e-9);
    return pValue < 0.05;
  });
  expect(agreed.filter(Boolean).length).toBeGreaterThan(200);
});

it("seldom finds a gap between equal players", () => {
  const random = seededRandom(2);
  expect(share(500, () => found({ games: 25, gap: 0, suits: 3, noise: 5 }, 1, random))).toBeLessThan(0.07);
});

it.each([
  ["25 games", { games: 25, gap: 3, suits: 0, noise: 8 }],
  ["25 games that suit the players differently", { games: 25, gap: 4, suits: 4, noise: 8 }],
  ["10 tasks in 10 layouts", { games: 100, size: 10, gap: 5, suits: 2, noise: 20 }],
  ["one game", { games: 1, gap: 5, suits: 0, noise: 6 }],
])("advises repeats that find the gap about 4 times in 5, on %s", (name, world) => {
  const random = seededRandom(3);
  const advice = Array.from({ length: 400 }, () => neededFor(world.gap, ...play(world, 3, random)));
  const followed = advice.filter(({ kind }) => kind === "repeats");
  const power = followed.filter(({ repeats }) => found(world, repeats, random)).length / followed.length;
  console.log(`${name}: ${followed.length} of 400 advised repeats, which found ${(100 * power).toFixed(0)}%`);
  expect(followed.length).toBeGreaterThan(240);
  expect(power).toBeGreaterThan(0.74);
  expect(power).toBeLessThan(0.92);
});

it.each([
  ["25 games", { games: 25, gap: 0, suits: 4, noise: 8 }, 1],
  ["8 repeats of one game", { games: 1, gap: 0, suits: 0, noise: 6 }, 8],
])("names a gap that is found about 4 times in 5, on %s", (name, world, repeats) => {
  const random = seededRandom(6);
  const power = share(400, () =>
    found({ ...world, gap: detectableGap(...play(world, repeats, random)) }, repeats, random),
  );
  console.log(`${name}: the detectable gap was found ${(100 * power).toFixed(0)}% of the time`);
  expect(power).toBeGreaterThan(0.74);
  expect(power).toBeLessThan(0.9);
});

it("says that only more games can help, where that is so", () => {
  const [world, random] = [{ games: 25, gap: 3, suits: 10, noise: 2 }, seededRandom(4)];
  const needed = neededFor(3, ...play(world, 3, random));
  expect(needed).toMatchObject({ kind: "more-games", smallestGap: expect.closeTo(6, -0.5) });
  expect(share(100, () => found(world, 30, random))).toBeLessThan(0.45);
  expect(share(100, () => found({ ...world, games: needed.games }, 3, random))).toBeGreaterThan(0.6);
});

it("gives only a least number from one repeat, and none from no noise", () => {
  const random = seededRandom(5);
  const world = { games: 25, gap: 3, suits: 0, noise: 8 };
  expect(neededFor(3, ...play(world, 1, random))).toMatchObject({ kind: "at-least" });
  expect(neededFor(30, ...play(world, 1, random))).toMatchObject({ kind: "repeats", repeats: 1 });
  for (const still of [{ noise: 0 }, { games: 2 }, { games: 1 }])
    expect(neededFor(3, ...play({ ...world, ...still }, 1, random)).kind).toBe("unknown");
});
