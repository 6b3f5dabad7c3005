// One client's episodes and snapshots.
import { z } from "zod";
import { InputError, messageOf } from "../core/errors.js";
import { validate } from "../core/files.js";
import { clip, plural } from "../core/text.js";
import {
  type Answer,
  failureOf,
  MAX_BATCH,
  type Message,
  messageSchema,
  type Opened,
  ProtocolError,
  type Result,
  readAction,
  readReply,
  type ServedEpisode,
  type Service,
} from "./protocol.js";

export class Capacity {
  #used = 0;

  constructor(readonly limit: number) {}

  take(): void {
    if (this.#used >= this.limit)
      throw new ProtocolError(
        "CAPACITY_REACHED",
        `The server holds its limit of ${plural(this.limit, "episode")}, snapshots included. Release some, or raise --max-episodes.`,
      );
    this.#used++;
  }

  release(): void {
    this.#used--;
  }
}

const batchSchema = z.array(z.unknown()).max(MAX_BATCH);
const snapshotSchema = z.strictObject({ snapshot: z.string() });
const fieldsSchema = z.looseObject({});

const failed = (error: unknown): Answer => ({ type: "error", data: failureOf(error) });

/** Await each answer before asking for the next. */
export class Session {
  /** Slots by number, and snapshots by name. */
  readonly #episodes = new Map<number | string, ServedEpisode>();
  #snapshots = 0;

  constructor(
    private readonly service: Service,
    private readonly capacity: Capacity,
  ) {}

  get isEmpty(): boolean {
    return this.#episodes.size === 0;
  }

  /** Null for `close`. */
  async answerText(text: string): Promise<Answer | null> {
    let given: { type?: unknown } | null;
    try {
      given = JSON.parse(text);
    } catch (error) {
      return failed(new ProtocolError("INVALID_JSON", `The message is not JSON: ${messageOf(error)}`));
    }
    return given?.type === "close" ? null : this.answer(given);
  }

  async answer(given: unknown): Promise<Answer> {
    try {
      const message = validate(messageSchema, given, "The message");
      return await (message.type === "batch" ? this.#batch(message.data) : this.#handle(message));
    } catch (error) {
      return failed(error);
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#episodes.keys()].map((key) => this.#release(key)));
  }

  /** Equivalent to sending the messages one by one, but different slots run concurrently. */
  async #batch(data: unknown): Promise<Answer> {
    const latest = new Map<number, Promise<Answer>>();
    let released: Promise<unknown> = Promise.resolve();
    const answers = validate(batchSchema, data, "batch").map(async (given) => {
      const message = validate(messageSchema, given, "A message of the batch");
      // A release is a barrier: earlier messages may need the snapshot, and later ones the capacity.
      const frees = message.type === "release";
      const turn = Promise.all(frees ? latest.values() : [latest.get(message.slot), released]);
      const answer = turn.then(() => this.#handle(message)).catch(failed);
      latest.set(message.slot, answer);
      if (frees) released = answer;
      return answer;
    });
    return { type: "batch", data: await Promise.all(answers.map((answer) => answer.catch(failed))) };
  }

  async #handle({ type, data, slot }: Message): Promise<Answer> {
    switch (type) {
      case "reset":
        return { type: "observation", data: await this.#reset(slot, data ?? {}) };
      case "step":
        return { type: "observation", data: await this.#step(this.#episode(slot), data ?? {}) };
      case "state": {
        const state = this.#episodes.get(slot)?.state() ?? { episode_id: null, step_count: 0 };
        return { type, data: { ...state, run: this.service.run } };
      }
      case "snapshot": {
        const snapshot = `snapshot-${++this.#snapshots}`;
        await this.#fill(snapshot, () => this.#episode(slot).branch());
        return { type, data: { snapshot } };
      }
      case "release":
        await this.#release(validate(snapshotSchema.partial(), data ?? {}, type).snapshot ?? slot);
        return { type: "released", data: {} };
      default:
        throw new ProtocolError(
          "UNKNOWN_TYPE",
          `There is no message "${clip(type, 40)}" here. Send reset, step, state, snapshot or release or, outside a batch, batch or close.`,
        );
    }
  }

  #step(episode: ServedEpisode, data: object): Promise<Result> {
    if (!Object.hasOwn(data, "reply")) return episode.step(readAction(data));
    if (episode.reply) return episode.reply(readReply(data));
    throw new InputError('Only a chat episode takes a "reply". Send an "action", or reset with "chat": {}.');
  }

  #reset(slot: number, data: unknown): Promise<Result> {
    // Python clients send None for omitted fields.
    const entries = Object.entries(validate(fieldsSchema, data, "reset"));
    const fields = Object.fromEntries(entries.filter(([, value]) => value !== null));
    return this.#fill(slot, () =>
      "snapshot" in fields
        ? this.#episode(validate(snapshotSchema, fields, "reset").snapshot).branch()
        : this.service.reset(fields, this.#episodes.get(slot)),
    );
  }

  #episode(key: number | string): ServedEpisode {
    const episode = this.#episodes.get(key);
    if (episode) return episode;
    throw new ProtocolError(
      "SESSION_ERROR",
      typeof key === "string"
        ? `This connection has no snapshot "${clip(key, 40)}".`
        : `No episode is in play${key === 0 ? "" : ` in slot ${key}`}. Send reset first.`,
    );
  }

  /** If `make` fails, the previous episode stays in play. */
  async #fill(key: number | string, make: () => Promise<Opened>): Promise<Result> {
    const previous = this.#episodes.get(key);
    if (!previous) this.capacity.take();
    let opened: Opened;
    try {
      opened = await make();
    } catch (error) {
      if (!previous) this.capacity.release();
      throw error;
    }
    this.#episodes.set(key, opened.episode);
    if (previous !== opened.episode) await previous?.release();
    return opened.result;
  }

  async #release(key: number | string): Promise<void> {
    const episode = this.#episode(key);
    this.#episodes.delete(key);
    this.capacity.release();
    await episode.release();
  }
}
