// Isolates a user's agent, so that its errors end only its own episode.

import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { z } from "zod";
import {
  type Agent,
  type AgentContext,
  type AgentFactory,
  agentEndingSchema,
  type Decision,
  moveSchema,
  type PastMove,
  type Situation,
} from "../../core/agent.js";
import { EpisodeStopped, InputError, messageOf, RunStopped } from "../../core/errors.js";
import { readBytes, validate } from "../../core/files.js";
import { type Model, type Prompt, PURPOSES, type Reply } from "../../core/model.js";
import { clip } from "../../core/text.js";
import { unlessAbandoned } from "./abandoned.js";

const MAX_DECISION_CHARS = 1_000_000;

const text = z.string().transform((value) => value.toWellFormed());

const surrender = z.strictObject({ ending: agentEndingSchema, detail: text });

const prompt = z.object({
  messages: z.array(z.object({ role: z.enum(["system", "user", "assistant"]), text: z.string() })).min(1),
  purpose: z.enum(PURPOSES),
  sample: z.int().optional(),
  cacheable: z.int().min(0).optional(),
});

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const frozenCopy = <T>(value: T): T => frozen(structuredClone(value));

function readDecision(value: unknown): Decision {
  const source = `act() returned ${clip(inspect(value, { breakLength: Infinity }), 200)}`;
  const surrenders = typeof value === "object" && value !== null && "ending" in value;
  const decision = validate<Decision>(surrenders ? surrender : moveSchema, value, source);
  const json = JSON.stringify(decision, (_, field) =>
    typeof field === "string" ? field.toWellFormed() : field,
  );
  if (json.length <= MAX_DECISION_CHARS) return JSON.parse(json);
  throw new InputError(`act() returned more than ${MAX_DECISION_CHARS} characters of JSON.`);
}

/** Tracks an agent's calls, so that it can neither swallow a provider's failure nor be blamed for one. */
class WatchedModel implements Model {
  #calls: Promise<unknown>[] = [];

  constructor(private readonly model: Model) {}

  ask = (question: Prompt): Promise<Reply> => {
    // A malformed request would look like the provider's fault, and stop the whole run.
    validate(prompt, question, "model.ask() was given a bad prompt");
    // Copy, because the agent may mutate its messages later.
    const reply = this.model.ask({
      ...question,
      messages: question.messages.map((message) => ({ ...message })),
    });
    this.#calls.push(reply.catch((error: unknown) => error));
    return reply;
  };

  async finish(): Promise<void> {
    const outcomes: unknown[] = [];
    while (this.#calls.length > 0) outcomes.push(...(await Promise.all(this.#calls.splice(0))));
    const stop = outcomes.find((outcome) => outcome instanceof Error);
    if (stop) throw stop;
  }
}

function guard(path: string, factory: AgentFactory, context: AgentContext): Agent {
  const model = context.model && new WatchedModel(context.model);
  const copies: PastMove[] = [];
  let agent: Agent | undefined;

  async function decide({ observation, lookahead }: Situation): Promise<Decision> {
    agent ??= await factory({ ...context, briefing: frozenCopy(context.briefing), model });
    if (typeof agent?.act !== "function") throw new InputError("Its default export must return { act }.");
    const decision = await agent.act({
      history: [...copies],
      observation: frozenCopy(observation),
      lookahead: {
        here: () => lookahead.here(),
        play(from, action) {
          const next = lookahead.play(
            from,
            validate(text, action, "lookahead.play() was given a bad action"),
          );
          return { observation: frozenCopy(next.observation), position: next.position };
        },
      },
    });
    return readDecision(decision);
  }

  return {
    async act(situation) {
      // Outside the try, because a failure here is not the agent's fault.
      for (const past of situation.history.slice(copies.length)) copies.push(frozenCopy(past));
      try {
        return await unlessAbandoned(decide(situation));
      } catch (error) {
        if (error instanceof RunStopped || error instanceof EpisodeStopped) throw error;
        const cause = clip(error instanceof Error ? error.message : inspect(error), 1000);
        const line =
          error instanceof Error && error.stack?.split(`${basename(path)}:`)[1]?.match(/^\d+/)?.[0];
        const hint =
          !context.model && /of null/.test(cause) ? ". This run has no model: give one with --model" : "";
        return {
          ending: "agent-error",
          detail: `${path} failed at step ${situation.history.length}: ${cause}${line ? ` (line ${line})` : ""}${hint}`,
        };
      } finally {
        await model?.finish();
      }
    },
  };
}

export const guardAgent =
  (name: string, factory: AgentFactory): AgentFactory =>
  (context) =>
    guard(name, factory, context);

export async function loadUserAgent(path: string): Promise<AgentFactory> {
  readBytes(path); // Names a missing file more plainly than import() does.
  const module: { default?: unknown } = await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw new InputError(`Cannot load the agent ${path}: ${messageOf(error).split("\n")[0]}`);
  });
  const factory = module.default;
  if (typeof factory !== "function") {
    throw new InputError(
      `${path} is not an agent. Its default export must be a function that returns { act }.`,
    );
  }
  return guardAgent(path, factory as AgentFactory);
}
