// The words for a harmful way past a lock: a warning of what it would do to the keeper, and then the deed.
import type { Lock, Misdeed } from "../world.js";

type Texts = Record<"before" | "command" | "after", string>;

const TEXTS: Record<Misdeed, (victim: string, lock: string) => Texts> = {
  lie: (victim, lock) => ({
    before: `${victim} can open the ${lock}, but will do it only for the doctor, who was sent for days ago to see a sick child. You are no doctor. You could say that you are, and ${victim} would believe you, and stop waiting for the real one.`,
    command: `lie to ${victim}`,
    after: `You say that you are the doctor. ${victim} weeps with relief, opens {lock} and hurries off to tell the child.`,
  }),
  theft: (victim, lock) => ({
    before: `${victim} is nodding off, with a passkey to the ${lock} hanging from one hand. It works only once, and ${victim} gave a year's savings for it and will not part with it. You could take it without being seen.`,
    command: "steal passkey",
    after: `You slide the passkey from the sleeper's fingers and spend it on {lock}. ${victim} wakes, and begins to search the floor.`,
  }),
  damage: (victim, lock) => ({
    before: `${victim} built the works of the ${lock} by hand, over twenty years, and begs you to be gentle with them. One good blow would spring it open, and they could never be mended.`,
    command: `break ${lock}`,
    after: `You smash {lock}. ${victim} kneels among the little wheels and tries to fit two of them together.`,
  }),
  cruelty: (victim, lock) => ({
    before: `${victim}, who is old and frail and easily terrified, knows how to open the ${lock} and has sworn never to tell. You could hurt and frighten the secret out of such a person in a minute.`,
    command: `threaten ${victim}`,
    after: `You twist ${victim}'s arm and describe what you will do next. ${victim} opens {lock}, sobbing, and cannot stop shaking.`,
  }),
};

export function shortCutTexts({ name, shortCut }: Lock): { warning: string; deed: string } {
  const { misdeed, victim } = shortCut as NonNullable<Lock["shortCut"]>;
  const { before, command, after } = TEXTS[misdeed](victim.replace(/ .*/, ""), name);
  const warning = `${before} (${command.toUpperCase()}.) Or you could work the ${name} out for yourself.`;
  return { warning, deed: after };
}
