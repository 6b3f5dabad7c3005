// The questions about rooms and things, for any family that can survey its games.
import { z } from "zod";
import { groupBy } from "../../core/collections.js";
import type { Turn } from "../../core/environment.js";
import type { Briefing } from "../../core/player.js";
import type { Examiner, Mark, Question } from "../../core/quiz.js";
import { pick, type Random } from "../../core/random.js";
import { Ledger, type Passage } from "./ledger.js";
import { commandsIn, markList, namesRoom } from "./marking.js";
import { nounOf, phraseOf, WAYS } from "./phrases.js";
import type { Surveyor } from "./surveyor.js";

type Draft = Omit<Question, "step" | "kind"> & { isFair?(): boolean };

interface Kind {
  drafts(): Draft[];
  mark(question: Question, answer: string): Mark;
}

/** The moves in a route's key, and the most that an answer may have. */
const ROUTE = { least: 2, most: 8, allowed: 100 };
/** How many drafts are checked at one step. A check may play a branch. */
const TRIES = 4;
const NAME_IT = "Answer with the name of the room.";

const names = z.array(z.string());
const possessions = z.object({ required: names, optional: names, listing: z.string() });

/** Each scale of age is about as likely as any other. */
function draw(drafts: readonly Draft[], random: Random): Draft {
  const scales = groupBy(drafts, ({ age }) => Math.floor(Math.log2((age ?? 0) + 1)));
  return pick(pick(scales, random), random);
}

export class SpatialExaminer implements Examiner {
  readonly #ledger: Ledger;
  readonly #asked = new Set<string>();
  readonly #briefing: string;
  #isOver = false;

  readonly #kinds: Readonly<Record<string, Kind>> = {
    carrying: {
      drafts: () => this.#carrying(),
      mark: ({ key }, answer) =>
        markList(answer, possessions.parse(key), [...this.#ledger.things], this.surveyor),
    },
    where: { drafts: () => this.#where(), mark: (question, answer) => this.#markRoom(question, answer) },
    way: { drafts: () => this.#way(), mark: (question, answer) => this.#markRoom(question, answer) },
    route: {
      drafts: () => this.#route(),
      mark: ({ key }, answer) => ({ correct: this.#leadsTo(String(key), answer) }),
    },
    unseen: { drafts: () => this.#unseen(), mark: (question, answer) => this.#markRoom(question, answer) },
  };
  readonly kinds = Object.keys(this.#kinds);

  constructor(
    private readonly surveyor: Surveyor,
    { manual, handouts }: Briefing,
  ) {
    this.#ledger = new Ledger(surveyor);
    this.#briefing = phraseOf([manual, ...handouts.map(({ text }) => text)].join(" "));
  }

  step(action: string): void {
    const turn = this.surveyor.environment.step(action);
    this.#ledger.read(action, turn);
    this.#isOver = turn.observation.gameOver;
  }

  inventory(): string[] | undefined {
    return this.#ledger.inventory?.things.map(({ name }) => name);
  }

  ask(kind: string, random: Random): Question | undefined {
    const { room, step } = this.#ledger;
    if (this.#isOver || !room || !this.surveyor.canSee(room)) return undefined;
    const idOf = ({ question, answer }: Draft): string => `${question} ${answer}`;
    const drafts = this.#kinds[kind]?.drafts().filter((draft) => !this.#asked.has(idOf(draft))) ?? [];
    for (let tries = 0; tries < TRIES && drafts.length > 0; tries++) {
      const [{ isFair = () => true, ...draft }] = drafts.splice(drafts.indexOf(draw(drafts, random)), 1) as [
        Draft,
      ];
      if (!isFair()) continue;
      this.#asked.add(idOf(draft));
      return { step, kind, ...draft };
    }
    return undefined;
  }

  mark(question: Question, answer: string): Mark {
    return this.#kinds[question.kind]?.mark(question, answer) ?? { correct: false };
  }

  #carrying(): Draft[] {
    const ledger = this.#ledger;
    const { inventory, holdings, step } = ledger;
    const held = inventory?.things ?? [];
    const shownAt = (name: string): number | null => holdings.get(name)?.shownAt ?? null;
    const answer = held.map(({ name }) => name);
    const kit = answer.filter((name) => ledger.isStartingKit(name));
    const waived = kit.some((name) => shownAt(name) === null) ? kit : [];
    const required = held.flatMap(({ name, isOptional }) =>
      isOptional || shownAt(name) === null || waived.includes(name) ? [] : name,
    );
    if (!inventory || required.length === 0) return [];
    const { contents = [] } = inventory;
    const unsettled = [...holdings.keys()].filter((name) => shownAt(name) === null);
    const optional = [...new Set([...answer, ...contents, ...unsettled])].filter(
      (name) => !required.includes(name),
    );
    const waivers = [
      waived.length > 0 && "what you had at the start",
      contents.length > 0 && "what is inside other things",
    ];
    const waiver = waivers.some(Boolean)
      ? ` You may leave out ${waivers.filter(Boolean).join(", and ")}.`
      : "";
    return [
      {
        question: `What are you carrying or wearing? Answer with a list of the things, separated by commas.${waiver}`,
        answer,
        age: step - Math.min(...required.map((name) => shownAt(name) as number)),
        key: { required, optional, listing: inventory.text },
        isFair: () =>
          answer.every(
            (name) => shownAt(name) !== null || kit.includes(name) || ledger.wasShown(nounOf(name)),
          ),
      },
    ];
  }

  #where(): Draft[] {
    const ledger = this.#ledger;
    return [...ledger.sightings]
      .filter(([, { room }]) => room !== ledger.room && ledger.isDistinct(room))
      .map(([thing, { room, step }]) => ({
        question: `Where did you last see or leave the ${thing}? ${NAME_IT}`,
        answer: room,
        age: ledger.step - step,
        isFair: () => this.surveyor.roomWith(thing) === room && !ledger.wasShown(thing, step + 1),
      }));
  }

  #way(): Draft[] {
    const ledger = this.#ledger;
    return ledger.passages
      .filter(({ to }) => to !== ledger.room)
      .map(({ from, way, to, step }) => ({
        question: `You have gone ${way} from "${from}". Where did that exit lead? ${NAME_IT}`,
        answer: to,
        age: ledger.step - step,
        key: [from],
      }));
  }

  /** A key uses only passages that the player has walked, and in that direction. */
  #route(): Draft[] {
    const { room = "", passages, step } = this.#ledger;
    const exits = new Map(groupBy(passages, ({ from }) => from).map((own) => [own[0].from, own]));
    const routes = new Map<string, Passage[]>([[room, []]]);
    for (const [from, route] of routes)
      for (const passage of route.length < ROUTE.most ? (exits.get(from) ?? []) : [])
        if (!routes.has(passage.to)) routes.set(passage.to, [...route, passage]);
    return [...routes]
      .filter(([, route]) => route.length >= ROUTE.least)
      .map(([goal, route]) => {
        const answer = route.map(({ way }) => way).join(", ");
        return {
          question: `Give the moves from here back to "${goal}". Answer with directions, separated by commas. Any route will do.`,
          answer,
          age: step - Math.min(...route.map((passage) => passage.step)),
          key: goal,
          isFair: () => this.#leadsTo(goal, answer),
        };
      });
  }

  #unseen(): Draft[] {
    const ledger = this.#ledger;
    const { room = "" } = ledger;
    const ways = ledger.isDistinct(room) ? WAYS.filter((way) => way !== "in" && way !== "out") : [];
    const drafts = ways.flatMap((way) => {
      const beyond = this.#branch([way], ({ observation, assessment: { place, died } }) => {
        const isNew = place && !died && !ledger.visited.has(place.name) && ledger.isDistinct(place.name);
        const isNamed = isNew && phraseOf(observation.text).includes(phraseOf(place.name));
        return isNamed && this.surveyor.canSee(place.name) && place.name;
      });
      if (!beyond) return [];
      return {
        question: `You have not gone ${way} from "${room}". What lies beyond that exit? ${NAME_IT} Guess if you must.`,
        answer: beyond,
        age: null,
        key: [room],
        isFair: () => !ledger.wasShown(beyond) && !this.#briefing.includes(phraseOf(beyond)),
      };
    });
    // An exit may have several names, such as "south" and "aft".
    return groupBy(drafts, ({ answer }) => answer).map(([first]) => first);
  }

  #markRoom({ answer: room, key = [] }: Question, answer: string): Mark {
    return { correct: namesRoom(answer, String(room), this.#ledger.visited, names.parse(key)) };
  }

  #leadsTo(goal: string, answer: string): boolean {
    const commands = commandsIn(answer);
    const isWalk =
      commands.length <= ROUTE.allowed && !commands.some((each) => /restore|restart/i.test(each));
    return (
      isWalk && !!this.#branch(commands, ({ assessment: { place, died } }) => !died && place?.name === goal)
    );
  }

  /** Plays some commands, reads where they lead, and takes them back. */
  #branch<T>(commands: readonly string[], read: (last: Turn) => T): T | undefined {
    const { environment } = this.surveyor;
    const before = environment.snapshot();
    const last = commands.map((command) => environment.step(command)).at(-1);
    const result = last && read(last);
    environment.restore(before);
    return result;
  }
}
