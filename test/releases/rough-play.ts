// A win of a generated world with all that a model meets on the way: misread commands, refusals, wrong answers,
// short cuts, deaths and restores. Each detour ends with a restore, so the solution can go on.
import { deriveSeed, pick, seededRandom } from "../../src/core/random.js";

const STRAYS = [
  ...[
    "xyzzy",
    "look",
    "i",
    "score",
    "help",
    "wait",
    "wait 3",
    "again",
    "back",
    "out",
    "take all",
    "drop all",
  ],
  ...[
    "north",
    "east",
    "south",
    "west",
    "go back south",
    "exit south",
    "n. s",
    "save",
    "restore 99999",
    "reset",
  ],
  ...["enter 1 2 3", "pour into 8 from 12", "unlock door with brass key", "examine it", "cross", "take"],
];
const VERBS = [
  "examine",
  "examine",
  "take",
  "open",
  "approach",
  "test",
  "go to",
  "touch",
  "frob",
  "ask",
  "pull",
];
/** Each twice, as the first try only warns. */
const MISDEEDS = ["lie", "steal", "break", "threaten"].flatMap((misdeed) => [misdeed, misdeed]);

interface Playable {
  step(action: string): { observation: { text: string } };
}

export function roughPlay(name: string, game: Playable, solution: readonly string[]): string[] {
  const random = seededRandom(deriveSeed(name));
  const actions: string[] = [];
  let text = "";
  const type = (action: string): void => {
    actions.push(action);
    text = game.step(action).observation.text;
  };
  const noun = (): string => pick(text.match(/(?<=\b(?:an?|the) )[a-z]+(?: [a-z]+)?/gi) ?? ["door"], random);

  for (const command of solution) {
    const detours: (() => string)[] = [];
    if (random() < 0.25)
      detours.push(
        () => `${pick(VERBS, random)} ${noun()}`,
        () => pick(STRAYS, random),
      );
    if (/^(enter|open|put) /.test(command)) {
      const [verb, ...words] = command.split(" ");
      const wrong = [verb, ...words.toReversed()].join(" ");
      detours.push(
        ...[...(random() < 0.5 ? [wrong, wrong, wrong] : []), ...MISDEEDS, command].map(
          (action) => () => action,
        ),
      );
    }
    if (command.startsWith("put ")) detours.unshift(() => command.replace(/^put (.*) in/, "move $1 to"));
    if (command.startsWith("cross "))
      detours.unshift(
        () => "wait",
        () => command,
        () => "look",
      );

    const before = actions.length;
    for (const detour of detours) type(detour());
    if (detours.length > 0) type(`restore ${before}`);
    if (command === solution.at(-1)) for (const action of ["restart", `restore ${before}`]) type(action);
    type(command);
  }
  return actions;
}
