// OpenEnv's HTTP endpoints. As in its own servers, errors are in `detail`.
import express, { type ErrorRequestHandler, type Express, type Request, type RequestHandler } from "express";
import pLimit, { type LimitFunction } from "p-limit";
import { z } from "zod";
import { InputError } from "../core/errors.js";
import { validate } from "../core/files.js";
import { observationSchema } from "../core/player.js";
import { VERSION } from "../core/version.js";
import type { gate } from "./access.js";
import {
  type Answer,
  actionSchema,
  type ErrorCode,
  failureOf,
  MAX_MESSAGE_BYTES,
  type Service,
} from "./protocol.js";
import type { Session } from "./session.js";

const NAME = "textquests";

const STATUS: Record<ErrorCode, number> = {
  INVALID_JSON: 400,
  UNKNOWN_TYPE: 400,
  SESSION_ERROR: 409,
  NO_EPISODE_LEFT: 409,
  VALIDATION_ERROR: 422,
  EXECUTION_ERROR: 500,
  CAPACITY_REACHED: 503,
};

export interface Serving {
  service: Service;
  refusalOf: ReturnType<typeof gate>;
  newSession(): Session;
  /** 0 is no limit. */
  idleMs: number;
}

/** HTTP has no connection to tie an episode to, so clients name a session: `?session_id=NAME`. */
function sessions({ newSession, idleMs }: Serving): (name: string, message: object) => Promise<Answer> {
  const open = new Map<string, { session: Session; inTurn: LimitFunction; idle?: NodeJS.Timeout }>();
  return async (name, message) => {
    const entry = open.get(name) ?? { session: newSession(), inTurn: pLimit(1) };
    const { session, inTurn } = entry;
    const end = (): Promise<void> => {
      open.delete(name);
      return session.close();
    };
    open.set(name, entry);
    return inTurn(async () => {
      clearTimeout(entry.idle);
      const answer = await session.answer(message);
      if (session.isEmpty && inTurn.pendingCount === 0) await end();
      else if (idleMs > 0) entry.idle = setTimeout(end, idleMs).unref();
      return answer;
    });
  };
}

function schemas(): object {
  const observation = observationSchema.loose();
  const atReset = observation.extend({ briefing: z.looseObject({ title: z.string(), rules: z.string() }) });
  const state = z.object({ episode_id: z.string().nullable(), step_count: z.int().min(0) });
  const all = { action: actionSchema, observation, reset_observation: atReset, state };
  return Object.fromEntries(
    Object.entries(all).map(([name, schema]) => [name, z.toJSONSchema(schema, { unrepresentable: "any" })]),
  );
}

const taskQuery = z.object({
  split: z.string(),
  index: z.int().optional(),
  start: z.int().nullish(),
  stop: z.int().nullish(),
});

/** A task is the argument of a `reset`. */
function tasksOf(service: Service, { body }: Request): z.infer<typeof taskQuery> & { tasks: object[] } {
  const query = validate(taskQuery, body, "The request");
  const splits = new Map(Object.entries(service.splits()));
  const games = splits.get(query.split);
  if (!games) throw new InputError(`The splits are ${[...splits.keys()].join(", ")}.`);
  return { ...query, tasks: games.map((game) => ({ game })) };
}

type Route = [method: "get" | "post", path: string, summary: string, handler: RequestHandler];

function routes(serving: Serving): Route[] {
  const { service } = serving;
  const ask = sessions(serving);
  const json =
    (answer: (request: Request) => unknown): RequestHandler =>
    (request, response) =>
      response.json(answer(request));
  const relay =
    (type: string, dataOf = (body: { action?: unknown } | undefined): unknown => body): RequestHandler =>
    async ({ query, body }, response) => {
      const answer = await ask(String(query.session_id ?? ""), { type, data: dataOf(body) });
      if (answer.type !== "error") response.json(answer.data);
      else
        response
          .status(STATUS[answer.data.code])
          .json({ detail: answer.data.message, code: answer.data.code });
    };
  const task = (request: Request): object => {
    const { tasks, index = -1 } = tasksOf(service, request);
    if (!tasks[index]) throw new InputError(`The index goes from 0 to ${tasks.length - 1}.`);
    return { task: tasks[index] };
  };
  const range = (request: Request): object => {
    const { tasks, start, stop } = tasksOf(service, request);
    return { tasks: tasks.slice(start ?? 0, stop ?? undefined), env_name: NAME };
  };
  const description = "Text adventures and planning tasks that take hundreds of steps.";
  const noTools = { code: -32601, message: "This server has no tools. `textquests mcp` serves them." };
  const splits = (): object[] =>
    Object.keys(service.splits()).map((name) => ({ name, type: name === "train" ? name : "test" }));
  return [
    ["get", "/health", "Health check", json(() => ({ status: "healthy" }))],
    ["get", "/metadata", "Name and version", json(() => ({ name: NAME, description, version: VERSION }))],
    ["get", "/schema", "JSON Schemas", json(schemas)],
    ["post", "/reset", "Begin an episode", relay("reset")],
    [
      "post",
      "/step",
      "Play an action",
      relay("step", (body) => (typeof body?.action === "object" ? body.action : body)),
    ],
    ["get", "/state", "Get the state", relay("state")],
    ["post", "/release", "Release the episode", relay("release")],
    [
      "post",
      "/mcp",
      "No tools",
      json(({ body }) => ({ jsonrpc: "2.0", id: body?.id ?? null, error: noTools })),
    ],
    ["get", "/list_environments", "List environments", json(() => [NAME])],
    ["get", `/${NAME}/splits`, "List splits", json(splits)],
    ["post", `/${NAME}/tasks`, "List a split's games", json(range)],
    ["post", `/${NAME}/task_range`, "List a range of games", json(range)],
    ["post", `/${NAME}/task`, "Get one game", json(task)],
    [
      "post",
      `/${NAME}/num_tasks`,
      "Count a split's games",
      json((request) => ({ num_tasks: tasksOf(service, request).tasks.length })),
    ],
  ];
}

/** Errors with a status come from the body parser. */
const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  const { message, code } = failureOf(error);
  const ours = error.status === undefined;
  response
    .status(ours ? STATUS[code] : error.status)
    .json({ detail: message, code: ours ? code : "INVALID_JSON" });
};

export function httpApp(serving: Serving): Express {
  const app = express().disable("x-powered-by");
  app.use((request, response, next) => {
    const refusal = serving.refusalOf(request);
    if (refusal) response.status(refusal.status).json({ detail: refusal.message });
    else next();
  });
  app.use(express.json({ limit: MAX_MESSAGE_BYTES, type: () => true }));

  const paths: Record<string, object> = {};
  for (const [method, path, summary, handler] of routes(serving)) {
    app[method](path, handler);
    paths[path] = { [method]: { summary } };
  }
  // OpenEnv reads this as the version of its standard.
  app.get("/openapi.json", (_, response) =>
    response.json({ openapi: "3.1.0", info: { title: NAME, version: "1.0.0" }, paths }),
  );
  app.use((_, response) =>
    response.status(404).json({ detail: "Not found. /openapi.json lists the endpoints." }),
  );
  return app.use(answerError);
}
