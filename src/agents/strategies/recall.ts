// Plays from memory: one call gives a list of commands, which are played without showing the model the game.
import { z } from "zod";
import type { Decision, PastMove, Situation, Surrender } from "../../core/agent.js";
import { InputError } from "../../core/errors.js";
import { CHARS_PER_TOKEN, type Model, tokensIn } from "../../core/model.js";
import type { Briefing } from "../../core/player.js";
import { clip } from "../../core/text.js";
import type { Definition } from "../definition.js";
import { readOptions } from "../options.js";
import { fill } from "../prompts/template.js";
import { basePrompts } from "../prompts/wording.js";
import { readCommands } from "../replies/command-list.js";

export const RECALL = "recall";

// Asks the model to play, because providers' filters may block a request to quote a walkthrough.
const SYSTEM = `Let's play a text adventure blindfold. You get the game's title and its opening, and you will not see its replies.

Write the commands that you would type, in order, from the opening to as far into the game as you can get. Use whatever you remember of this game, and your best guess where you are unsure. A wrong command costs nothing, so a long list is better than a short one.

Answer in plain text, with one short command on each line and nothing else.`;
const TURN = `The game is {{title}}. It opens:

{{observation}}`;

const EXPECTED = { openingTokens: 400, commands: 500, commandTokens: 4 };
const MAX_QUOTED_CHARS = 200;

export const RECALL_ASSUMPTIONS = [
  "Each episode makes one call, which is not retried.",
  `A token is ${CHARS_PER_TOKEN} characters, and an opening is ${EXPECTED.openingTokens} tokens.`,
  `A reply is ${EXPECTED.commands} commands of ${EXPECTED.commandTokens} tokens, and any hidden reasoning that --assume-reasoning gives.`,
];

/** The list is stored once, on the step that asked for it. */
const listMemo = z.object({ recalled: z.array(z.string()) });

interface List {
  askedAt: number;
  commands: string[];
}

function storedList(history: readonly PastMove[]): List | undefined {
  const lists = history.flatMap(({ memo }, askedAt) => {
    const commands = memo && listMemo.safeParse(memo).data?.recalled;
    return commands ? { askedAt, commands } : [];
  });
  return lists.at(-1);
}

async function askForList(model: Model, title: string, opening: string): Promise<string[] | Surrender> {
  const reply = await model.ask({
    messages: [
      { role: "system", text: SYSTEM },
      { role: "user", text: fill(TURN, { title, observation: opening }) },
    ],
    purpose: "plan",
    cacheable: 0,
  });
  const said = clip(reply.text, MAX_QUOTED_CHARS);
  if (reply.kind === "refusal" || reply.kind === "context-limit") return { ending: reply.kind, detail: said };
  const commands = readCommands(reply);
  if (commands.length > 0) return commands;
  const how = reply.kind === "cut-off" ? "hit the length limit" : said ? `was: ${said}` : "was empty";
  return { ending: "no-usable-reply", detail: `The reply had no commands. It ${how}` };
}

function follow({ askedAt, commands }: List, situation: Situation, { restartAction }: Briefing): Decision {
  const played = situation.history.length - askedAt;
  const action = commands[played];
  if (action === undefined) return { ending: "gave-up", detail: "The list has ended." };
  // Never undo a death: that would use the game's output, and no longer measure memory alone.
  const restarts = (): boolean => commands.slice(played).some((each) => each.toLowerCase() === restartAction);
  if (played > 0 && situation.observation.gameOver && !restarts())
    return { ending: "gave-up", detail: `The game was over after command ${played} of ${commands.length}.` };
  return played === 0 ? { action, memo: { recalled: commands } } : { action };
}

export const recall: Definition = (spec) => {
  if (spec.template !== null || spec.format !== "json")
    throw new InputError("The agent recall has its own prompt, so it takes no template or reply format.");
  return {
    options: readOptions({}, spec),
    prompts: { ...basePrompts(spec), system: SYSTEM, turn: TURN },
    expectedCalls: () => [
      {
        input: tokensIn(SYSTEM.length + TURN.length) + EXPECTED.openingTokens,
        cached: 0,
        cacheable: 0,
        output: EXPECTED.commands * EXPECTED.commandTokens,
      },
    ],
    create({ model, briefing }) {
      if (!model) throw new InputError("This agent needs a model. Name one with --model.");
      let list: List | undefined;
      return {
        async act(situation) {
          list ??= storedList(situation.history);
          if (!list) {
            const commands = await askForList(model, briefing.title, situation.observation.text);
            if ("ending" in commands) return commands;
            list = { askedAt: situation.history.length, commands };
          }
          return follow(list, situation, briefing);
        },
      };
    },
  };
};
