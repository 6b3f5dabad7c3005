// A tester is a machine with a hidden rule. A keypad asks about a case that the machine cannot take.
import type { FactKind } from "../../../../generated/facts.js";
import { type Row, spelled } from "../../../../generated/rows.js";
import type { Explorer, Play, Solver } from "../../../explorer/explorer.js";
import { type Answer, type Keypad, keypadSolver } from "../keypad/player.js";

export interface Tester {
  name: string;
  keys: readonly string[];
}

export const trialOf = ({ keys }: Tester, row: Row): string => `try ${spelled(keys, row).join(" ")}`;

/** `learn` makes trials at the machine until it knows the answer. Without the skill, none are made. */
export function testerSolver<Question extends { tester: string }, Machine extends Tester>(
  shown: FactKind<Keypad<Question>>,
  machineFact: FactKind<Machine>,
  learn: (explorer: Explorer, machine: Machine, keypad: Keypad<Question>) => Play<Answer>,
): Solver {
  return keypadSolver(shown, (explorer, keypad) => {
    const machine = explorer.all(machineFact).find(({ name }) => name === keypad.question.tester);
    if (!machine) return null;
    if (explorer.without === "experiment") return [];
    return (function* () {
      explorer.reason = `The ${keypad.lock} asks about the ${machine.name}, so I need to try that.`;
      yield* explorer.goTo(machine.place);
      return yield* learn(explorer, machine, keypad);
    })();
  });
}
