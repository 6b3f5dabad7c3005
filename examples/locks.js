// An environment of your own: textquests run --games ./examples/locks.js --model PROVIDER/NAME
// The player finds a lock's digits, and is told after each guess how many are in their place.

const lock = (digits) => ({
  name: `lock-${digits}`,
  title: `A lock with ${digits} digits`,
  maxScore: digits,
  moveLimit: 10 * digits,
  rules: ({ highest }) =>
    `Find the ${digits} digits of a lock, each from 1 to ${highest}. Give one guess each turn.`,

  // A state is plain data. `random` is seeded, so the same seed gives the same lock.
  start: ({ random, options }) => ({
    code: Array.from({ length: digits }, () => 1 + Math.floor(random() * options.highest)),
    right: null,
    best: 0,
    understood: true,
  }),

  step(state, action) {
    const guess = [...action.replace(/\D/g, "")].map(Number);
    if (guess.length !== digits) return { ...state, understood: false };
    const right = guess.filter((digit, place) => digit === state.code[place]).length;
    return { ...state, right, best: Math.max(state.best, right), understood: true };
  },

  solution: ({ code }) => [code.join("")],

  // The player sees `text` and `score`. The figures are for scoring alone.
  view: ({ right, best, understood }) => ({
    text:
      understood && right !== null
        ? `${right} in place.`
        : `Guess ${digits} digits, as in ${"1".repeat(digits)}.`,
    score: best,
    won: right === digits,
    outcome: understood ? "played" : "unparsed",
    figures: { found: (100 * best) / digits },
  }),
});

export default {
  name: "locks",
  // The first metric ranks.
  metrics: {
    found: { label: "Found", description: "Digits in place in the best guess, in %", range: [0, 100] },
  },
  options: { highest: { description: "the highest digit", default: 4, choices: [2, 4, 6, 9] } },
  games: [lock(2), lock(3), lock(4)],
};
