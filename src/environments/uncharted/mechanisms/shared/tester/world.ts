// Sets up a keypad together with its tester, and plays trials on the tester.
import type { Fact, FactKind } from "../../../../generated/facts.js";
import type { Row } from "../../../../generated/rows.js";
import { deviceName } from "../../../../generated/settings.js";
import { played, refused } from "../../../engine/scene.js";
import type { RegionBuilder } from "../../../generate/region-builder.js";
import type { Device, Mechanism } from "../../../mechanism.js";
import { inputIn, rowIn } from "../entries.js";
import type { Keypad } from "../keypad/player.js";
import { type Code, type KeypadOptions, keypad } from "../keypad/world.js";
import type { Tester } from "./player.js";

interface ExperimentDesign<Question, Machine, Rule> extends KeypadOptions {
  shown: FactKind<Keypad<Question>>;
  machineFact: FactKind<Machine>;
  /** Which of a setting's `devices` the tester is. */
  device: string;
  generate(builder: RegionBuilder, tester: string): Code<Question> & { machine: Machine; rule: Rule };
  /** Gives the result of a trial or, for a row that the machine cannot take, the words for what it can. */
  trial(machine: Machine, rule: Rule, row: Row): Fact | string;
}

export function experiment<Question extends { tester: string }, Machine extends Tester, Rule>(
  design: ExperimentDesign<Question, Machine, Rule>,
): Mechanism {
  // Stored worlds call the hidden rule `law`.
  const device: Device<unknown, number, { tester: Machine; law: Rule }> = {
    examine: (_, thing) => [design.machineFact(thing.tester)],
    entries: (_, thing) => thing.tester.keys,
    obey({ scene }, command, thing) {
      const words = inputIn(scene, command, thing.tester.keys);
      const row = words && rowIn(words, thing.tester.keys, thing);
      if (!Array.isArray(row)) return row;
      const result = design.trial(thing.tester, thing.law, row);
      return typeof result === "string" ? refused(`The ${thing.name} takes ${result}.`) : played(result);
    },
  };
  const lock = keypad<Question>({
    ...design,
    uses: ({ puzzle }, { name }) => name === puzzle.question.tester,
    generate(builder, { material, room, mechanism: type }) {
      const name = deviceName(builder.setting, material, design.device);
      const { machine, rule, ...code } = design.generate(builder, name);
      const own = builder.deviceRoom(builder.depth < 4 ? room : undefined);
      const tester = { kind: "tester", type, ...machine };
      builder.place(name, own, { role: "tester", tester, law: { type, ...rule } });
      return code;
    },
  });
  return { ...lock, fixtures: { tester: device } };
}
