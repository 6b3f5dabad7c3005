import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type AnswerKind, MOVE, PLAN, RATING, readAnswer } from "../../src/agents/replies/answers.js";
import { undecorated, writeFields } from "../../src/agents/replies/reply-format.js";
import type { Format } from "../../src/core/agent.js";

const read = <T>(kind: AnswerKind<T>, format: Format, text: string) =>
  readAnswer(kind, { format }, { kind: "text", text });

describe("a JSON reply", () => {
  it.each([
    ["a bare object", '{"reasoning":"r","action":"north"}'],
    ["a fence and prose", 'Sure {I} "can:\n```json\n{"reasoning":"r","action":" north "}\n```\nGood luck }'],
    ["a draft in <think>", '<think>{"action":"south"}</think>{"reasoning":"r","action":"north"}'],
    ["an afterthought", '{"reasoning":"r","action":"north"}<think>or {"action":"south"}</think>'],
    ["thinking with no opening tag", 'Try {"action":"south"}</think>{"reasoning":"r","action":"north"}'],
    ["thinking with no closing tag", '<think>Hm. {"reasoning":"r","action":"north"}'],
    ["two answers", '{"reasoning":"x","action":"south"} No: {"reasoning":"r","action":"north"}'],
    ["an object after the answer", '{"reasoning":"r","action":"north"} Map: {"here":"hall"}'],
    ["nested alternatives", '{"reasoning":"r","action":"north","else":[{"action":"south"}]}'],
    ["no closing brace", '```json\n{"reasoning":"r","action":"north"\n```'],
    ["a trailing comma", '{"reasoning":"r","action":"north",}'],
    ["a raw line break", '{"reasoning":"r\n","action":"north"}'],
    ["the other key", '{"explanation":"r","action":"north"}'],
    ["single quotes", "{'explanation': 'r', 'action': 'north'}"],
    ["curly quotes", "{“explanation”: “r”, “action”: “north”}"],
    ["bare keys and comments", '{ // my move\n explanation: "r", /* up */ action: "north" // on\n}'],
    ["a missing comma", '{"explanation":"r" "action":"north"}'],
    ["escaped quotes", '{\\"explanation\\": \\"r\\", \\"action\\": \\"north\\"}'],
    ["doubled braces", '{{"explanation":"r","action":"north"}}'],
    ["a list around it", '[{"explanation":"r","action":"north"}]'],
    ["a list of one action", '{"explanation":"r","action":["north"]}'],
    [
      "a tool call in the text",
      '<tool_call>{"name":"play","arguments":{"explanation":"r","action":"north"}}</tool_call>',
    ],
    [
      "a tool call in XML",
      "<function=play><parameter=explanation>r</parameter><parameter=action>\nnorth\n</parameter>",
    ],
    ["tags in its place", "<explanation>r</explanation><action>north</action>"],
    ["a stray closing tag", '<think>Hm.</think>{"explanation":"r","action":"north"}\n</think>\n'],
    [
      "an afterthought that never ends",
      '{"explanation":"r","action":"north"}<think>or {"action":"south"}, but',
    ],
    ["Mistral's thinking", '[THINK]{"action":"south"}[/THINK]{"explanation":"r","action":"north"}'],
    [
      "gpt-oss's channels",
      '<|channel|>analysis<|message|>{"action":"south"}<|end|><|start|>assistant<|channel|>final<|message|>{"explanation":"r","action":"north"}<|return|>',
    ],
    ["capitalised keys", '{"Reasoning":"r","Action":"north"}'],
    ["a broken first answer", '{"action":"sou\n{"reasoning":"r","action":"north"}'],
  ])("with %s plays the intended action", (_, text) => {
    expect(read(MOVE, "json", text)).toEqual({ value: "north", reasoning: "r" });
  });

  it("may have a numeric action, or stray quotes in its reasoning", () => {
    expect(read(MOVE, "json", '{"action": 4721}')?.value).toBe("4721");
    expect(read(MOVE, "json", '{"action": 0,')?.value).toBe("0");
    expect(read(MOVE, "json", '{"reasoning":"the "hall" is dark","action":"north"}')?.value).toBe("north");
  });

  it("keeps quotes, apostrophes, braces and markup within its fields", () => {
    expect(read(MOVE, "json", '{"action":"say "hello""}')?.value).toBe('say "hello"');
    expect(read(MOVE, "json", "{'explanation': 'It's a } sign', 'action': 'read king's sign'}")?.value).toBe(
      "read king's sign",
    );
    expect(read(MOVE, "json", '{"explanation":"I </think> so","action":"north"}')?.reasoning).toBe(
      "I </think> so",
    );
  });

  it.each([
    "analysis",
    "",
    '{"reasoning":"r"}',
    '{"action":" "}',
    '{"action":null}',
    '{"action":["north","south"]}',
    '{"action":"nor',
    "{'action': 'nor",
    '{"explanation":"It may be {\\"action\\": \\"south\\"}"}',
    '{"explanation":"a short explanation of this move","action":"one command"}',
    '<think>Perhaps {"action":"south"}, though',
    '<think>Perhaps {"action":"south"}</think>I must think more.',
    '[THINK]{"action":"south"}[/THINK]Hm.',
    '◁think▷{"action":"south"}◁/think▷Hm.',
    '<seed:think>{"action":"south"}</seed:think>Hm.',
    '<|begin_of_thought|>{"action":"south"}<|end_of_thought|>Hm.',
    '<|channel>thought\n{"action":"south"}<channel|>Hm.',
    '<reasoning>{"action":"south"}</reasoning>Hm.',
    '<|channel|>analysis<|message|>{"action":"south"}<|end|>',
    '<|channel|>analysis<|message|>{"action":"south"}<|end|><|start|>assistant<|channel|>final<|message|>Hm.',
    'analysisTry {"action":"south"}assistantfinalHm.',
    '<think>a</think>{"action":"south"}</think>Hm.',
    '{"action":"south"} No: {"action":"nor',
    '<think>{"action":"south"}</think>',
  ])("%j is unusable", (text) => {
    expect(read(MOVE, "json", text)).toBeUndefined();
  });
});

describe("a reply in tags", () => {
  it.each([
    ["both tags", "<reasoning>r</reasoning>\n<action>north</action>"],
    ["prose and capitals", "Well.\n<Reasoning>\nr\n</Reasoning><ACTION>\nnorth\n</ACTION> Done."],
    [
      "a draft in <think>",
      "<think><action>south</action></think><reasoning>r</reasoning><action>north</action>",
    ],
    [
      "two answers",
      "<reasoning>x</reasoning><action>south</action><reasoning>r</reasoning><action>north</action>",
    ],
    ["no closing action tag", "<reasoning>r</reasoning>\n<action>north\nI hope that works."],
    ["no closing reasoning tag", "<reasoning>r\n<action>north</action>"],
    ["an unclosed second answer", "<reasoning>r</reasoning><action>south</action> No.\n<action>north"],
    ["talk of the tags", "<reasoning>r</reasoning><action>north</action> I used the <action> tag as asked."],
  ])("with %s plays the intended action", (_, text) => {
    expect(read(MOVE, "tags", text)).toEqual({ value: "north", reasoning: "r" });
  });

  it.each(["analysis", "<reasoning>r</reasoning>", "<action></action>", "<action>"])(
    "%j is unusable",
    (text) => {
      expect(read(MOVE, "tags", text)).toBeUndefined();
    },
  );
});

it.each([
  ...["**north**", "*north*", "`north`", "__north__", "'north'", "[north]", "> north", ">north", "- north"],
  ...[
    "Action: north",
    "**> north**",
    "```\nnorth\n```",
    "\\boxed{\\text{north}}",
    "<|begin_of_box|>north<|end_of_box|>",
  ],
])("plays the decorated action %j as plain", (action) => {
  expect(read(MOVE, "json", JSON.stringify({ action }))?.value).toBe("north");
  expect(read(MOVE, "tags", `<action>${action}</action>`)?.value).toBe("north");
});

it.each(['"xyzzy"', 'say "yes"', "turn dial to -3", "-3", "*", ">", "robot, push *", "ask about 'king'"])(
  "leaves %j as it is",
  (action) => {
    expect(read(MOVE, "json", JSON.stringify({ action }))?.value).toBe(action);
  },
);

it("never reads a reply that was cut off", () => {
  expect(
    readAnswer(MOVE, { format: "json" }, { kind: "cut-off", text: '{"action":"north"}' }),
  ).toBeUndefined();
});

it("replaces half a surrogate pair, which the database would not keep", () => {
  expect(read(MOVE, "json", '{"reasoning":"\\ud83d 😀","action":"n"}')?.reasoning).toBe("\uFFFD 😀");
});

it("reads a rating from its own field alone", () => {
  expect(read(RATING, "json", '{"reasoning":"It is 1910, at step 10.","rating":3}')?.value).toBe(3);
  expect(read(RATING, "tags", "<reasoning>1910</reasoning><rating>3/10</rating>")?.value).toBe(3);
  for (const rating of ["0", "11", "1910", '"good"', '"3 or 9"']) {
    expect(read(RATING, "json", `{"rating":${rating}}`)).toBeUndefined();
  }
});

it("reads a plan whole or not at all", () => {
  const steps = [
    { action: "take pot", prediction: "holding it" },
    { action: "Wait", prediction: "" },
  ];
  expect(read(PLAN, "json", '{"plan":["take pot => holding it","Wait"]}')?.value).toEqual(steps);
  expect(read(PLAN, "tags", "<plan>\r\n1. take pot => holding it\r\n\r\n- Wait\r\n</plan>")?.value).toEqual(
    steps,
  );
  for (const plan of ["[]", '["a",null]', '["a", "b'])
    expect(read(PLAN, "json", `{"plan":${plan}}`)).toBeUndefined();
});

it("reads back what it writes", () => {
  const words = fc
    .string({ unit: "grapheme", minLength: 1 })
    .filter((text) => text === text.trim() && text === undecorated(text));
  fc.assert(
    fc.property(words, words, (reasoning, action) => {
      for (const format of /</.test(reasoning + action) ? (["json"] as const) : (["json", "tags"] as const)) {
        expect(read(MOVE, format, writeFields(format, { reasoning, action }))).toEqual({
          value: action,
          reasoning,
        });
      }
    }),
    { seed: 1 },
  );
});

// Quadratic work on a million characters would run past the limit that catches hangs.
it.each([
  '{"',
  "{ ",
  '{"action"',
  '"action": ',
  '{"a":[',
  "\\",
  " ",
  "<action>",
  "<think>",
  "</think>",
  "<",
  "1",
])("finds the answer after a million characters of %j", (junk) => {
  const noise = junk.repeat(1_000_000 / junk.length);
  expect(read(MOVE, "json", `${noise}\n{"action":"north"}`)?.value).toBe("north");
  expect(read(MOVE, "tags", `${noise}\n<action>north</action>`)?.value).toBe("north");
});
