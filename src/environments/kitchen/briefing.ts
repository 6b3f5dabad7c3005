import type { Domain } from "./domain.js";
import { GIVE_UP, INVALID_PER_STRIKE, STRIKES } from "./environment.js";

const AIM = `You direct the robots in a kitchen. Reach the goal in as few moves as you can.

Each observation describes every object, lists the actions that are valid now, and states the goal. A command \
must match a valid action word for word. Every valid action takes one move, and time passes only when you move. \
An invalid command changes nothing, but ${INVALID_PER_STRIKE} in a row are a strike, and ${STRIKES} strikes end the attempt. \
The command "${GIVE_UP}" gives up; you do not need it once the goal is reached.`;

export const REMINDER = `- A robot carries one thing at most, and needs a free hand to take, cut, cook, fry, fill or boil.
- A robot acts only at the station where it stands, and cannot go to one where another robot stands.
- A station holds one pile of items or one container. Put things only on a bare station; on a pile, stack.
- Only the top item of a pile can be taken.
- To be cut, cooked or fried, an item must lie alone on a board, stove or fryer.`;

const RULES = `Rules
${REMINDER}
- Every station is one move from every other. With two robots, each move is one action by either of them.
- An item is cut after three cuts. Onions and potatoes must be cut before they can be fried.
- Cooking, frying, filling and boiling finish three moves after the move that starts them. Those moves can be any \
actions, anywhere, or waits. Nothing burns.
- Lifting the item or pot pauses its timer, and putting it back on the same station resumes it.
- The observation shows neither timers nor the number of cuts so far.
- An ingredient never comes out of a pot, and a soup never comes out of a bowl.

Recipes
- Sandwich: bread directly on a table, the fillings stacked on it, and more bread on top.
- Burger: the same, with a bottom bun below and a top bun above.
- Soup: put a pot on a sink and fill it. Boil it on a stove. Add the prepared ingredients at any time once the pot \
holds water. Then carry the pot to a bowl and pour. The bowl must end up on a table.`;

const EXAMPLE = `Example
robot1 stands at table1, where patty1 lies. bread1 lies on stove1, and table2 is bare. The goal is a cooked patty \
on bread, on a table. The stove has to be cleared first, and the robot has nothing to do while the patty cooks:

robot1 goes to stove1
robot1 takes bread1 from stove1
robot1 goes to table2
robot1 puts bread1 on table2
robot1 goes to table1
robot1 takes patty1 from table1
robot1 goes to stove1
robot1 puts patty1 on stove1
robot1 starts cooking patty1 on stove1
Wait
Wait
Wait
robot1 takes patty1 from stove1
robot1 goes to table2
robot1 stacks patty1 on bread1`;

/** Whether a domain is the bundled one, another with the same rules, or unknown. */
export type Likeness = "ours" | "same-rules" | "unknown";

export function rulesText(domain: Domain, likeness: Likeness): string {
  const forms = new Set(domain.schemas.map(({ wording }) => `- ${wording}`));
  const sections = [AIM, ["Commands", ...forms].join("\n")];
  if (likeness !== "unknown") sections.push(RULES);
  if (likeness === "ours") sections.push(EXAMPLE);
  return sections.join("\n\n");
}
