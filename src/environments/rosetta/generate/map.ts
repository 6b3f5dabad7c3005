// Lays out the rooms of each part, and joins them to the rest. Every room can always be reached from every other.
import { along, DIRECTIONS, type Direction, type Point } from "../../generated/compass.js";
import type { Setting } from "../../generated/settings.js";
import { wordsOf } from "../../generated/words.js";
import { opposite, WAYS, type Way } from "../atlas.js";
import { meaningsIn, vocabulary } from "../language/vocabulary.js";
import type { Door, WorldRoom } from "../world.js";
import type { Draft } from "./draft.js";

const ONE_WAY_PERCENT = { loop: 50, stair: 25 };
/** Such a landmark must be named with its colour. */
const FAMILIAR_LANDMARK_PERCENT = 25;

function join(from: WorldRoom, way: Way, to: WorldRoom, oneWay = false): void {
  from.exits.push({ way, to: to.name, ...(oneWay && { oneWay }) });
  if (!oneWay) to.exits.push({ way: opposite(way), to: from.name });
  for (const { exits } of [from, to]) exits.sort((a, b) => WAYS.indexOf(a.way) - WAYS.indexOf(b.way));
}

export class Surveyor {
  /** Where the newest part's rooms are. Each part has a grid of its own. */
  #cells = new Map<string, WorldRoom | null>();
  #points = new Map<WorldRoom, Point>();
  readonly #landmarks: readonly string[];
  readonly #described = new Set<string>();

  constructor(
    private readonly draft: Draft,
    private readonly setting: Setting,
  ) {
    const inNames = wordsOf(Object.keys(setting.rooms).join(" "));
    this.#landmarks = meaningsIn("landmark").filter((landmark) => !inNames.includes(landmark));
  }

  /** Adds the next part, behind `door`. */
  addPart(size: number, door: Pick<Door, "room" | "way"> | undefined): WorldRoom[] {
    const { draft } = this;
    const { dice, atlas } = draft;
    draft.part++;
    this.#cells = new Map();
    this.#points = new Map();
    const rooms = [this.#addRoom([0, 0])];
    if (door) {
      join(atlas.rooms.get(door.room) as WorldRoom, door.way, rooms[0] as WorldRoom);
      this.#cells.set(String(along([0, 0], { direction: opposite(door.way) as Direction })), null);
    }
    while (rooms.length < size) {
      const from = dice.pick(rooms.filter((room) => this.freeWays(room).length > 0));
      const way = dice.pick(this.freeWays(from));
      const room = this.#addRoom(this.#beyond(from, way));
      join(from, way, room);
      rooms.push(room);
    }
    for (const room of rooms) this.#closeLoops(room);
    this.#addStair(dice.pick(rooms));
    return rooms;
  }

  freeWays(room: WorldRoom): Direction[] {
    return DIRECTIONS.filter((way) => !this.#cells.has(String(this.#beyond(room, way))));
  }

  #beyond(room: WorldRoom, direction: Direction): Point {
    return along(this.#points.get(room) as Point, { direction });
  }

  #closeLoops(room: WorldRoom): void {
    for (const way of DIRECTIONS) {
      const next = this.#cells.get(String(this.#beyond(room, way)));
      const leadsTo = (from: WorldRoom, { name }: WorldRoom): boolean =>
        from.exits.some(({ to }) => to === name);
      if (next && !leadsTo(room, next) && !leadsTo(next, room))
        join(room, way, next, this.draft.dice.chance(ONE_WAY_PERCENT.loop));
    }
  }

  /** A stair leads to any part before the previous one, which keeps routes short however large the world grows. */
  #addStair(room: WorldRoom): void {
    const { dice, atlas, part } = this.draft;
    if (part < 3) return;
    const foot = dice.pick(atlas.inPart(dice.between(1, part - 2)));
    join(
      room,
      "down",
      foot,
      foot.exits.some(({ way }) => way === "up") || dice.chance(ONE_WAY_PERCENT.stair),
    );
  }

  #addRoom(point: Point): WorldRoom {
    const { dice, atlas, lexicon, part } = this.draft;
    const kind = dice.deal(Object.keys(this.setting.rooms), "rooms");
    const familiar = dice.chance(FAMILIAR_LANDMARK_PERCENT)
      ? this.#landmarks.filter((each) => lexicon.has(each))
      : [];
    const landmark = familiar.length > 0 ? dice.pick(familiar) : dice.deal(this.#landmarks);
    const isFirstOfKind = this.#described.size < this.#described.add(kind).size;
    const room: WorldRoom = {
      name: isFirstOfKind ? kind : `${dice.deal(vocabulary().epithets, `epithets of ${kind}`)} ${kind}`,
      part,
      colour: dice.deal(meaningsIn("colour"), `colours of ${landmark}`),
      landmark,
      exits: [],
      things: [],
      plaques: [],
      ...(isFirstOfKind && { description: this.setting.rooms[kind] }),
    };
    atlas.add(room);
    this.#cells.set(String(point), room);
    this.#points.set(room, point);
    return room;
  }
}
