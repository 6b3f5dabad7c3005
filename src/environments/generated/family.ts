// Makes a whole family, with its names, suite and series, from what is particular to it.
import { commonDiagnostics, type Played } from "../../core/diagnostics.js";
import type { Turn } from "../../core/environment.js";
import type { Family, Remark } from "../../core/family.js";
import { foreknowledge, type Lexicon, wordsIn } from "../../core/foreknowledge.js";
import type { Metrics } from "../../core/metrics.js";
import type { Options } from "../../core/options.js";
import { pinnedGame, setupOf } from "../../core/record.js";
import { BEARINGS } from "./compass.js";
import { type GameDesign, generatedGame, PLAY_OPTIONS, type StoredWorld } from "./game.js";
import { flagsBeyond, MAX_LEVEL } from "./levels.js";
import { addressOf, isMeantFor, nameOf, namesIn } from "./names.js";
import { range } from "./rows.js";
import { drawingOf, sealedAs, setWords } from "./suites.js";

export interface FamilyDesign<World, WorldOptions extends Options, Step>
  extends GameDesign<World, WorldOptions, Step> {
  name: string;
  /** The levels of its suite, in the form that `--levels` takes. */
  defaultLevels: string;
  lowestLevel: number;
  versions: Family["versions"];
  metrics: Metrics;
  /** Lists the names that a player can know only by being shown them. Typing one unseen is foreknowledge. */
  ownNames?(world: World): readonly string[];
  /** `turns` are an episode's, from the opening. */
  remarks?(world: World, turns: readonly Turn[]): Remark[];
}

const EVERYDAY = new Set([...BEARINGS, "yes", "no", "the", "of"]);

export function generatedFamily<World extends StoredWorld, WorldOptions extends Options, Step>(
  design: FamilyDesign<World, WorldOptions, Step>,
): Family {
  const { name: family, lowestLevel } = design;
  const drawing = drawingOf(family, design.defaultLevels, lowestLevel);
  const load = (ref: string, data?: string) => generatedGame(design, addressOf(family, ref), data);

  /** A published run lacks its sealed worlds. */
  function storedGame({ run, key }: Played): ReturnType<typeof load> | undefined {
    const { name, data } = pinnedGame(run, key.game);
    return data === undefined ? undefined : load(name, data);
  }

  function remarks(played: Played): Remark[] {
    const game = design.remarks && storedGame(played);
    if (!game) return [];
    const setup = setupOf(played.run, played.key);
    const environment = game.open(setup);
    const turns = played.steps.map(({ move }) =>
      move ? environment.step(move.action) : environment.opening,
    );
    return design.remarks?.(game.world(setup), turns) ?? [];
  }

  function lexiconOf(played: Played): Lexicon | null {
    const game = storedGame(played);
    if (!game) return null;
    const setup = setupOf(played.run, played.key);
    const own = new Set(wordsIn(design.ownNames?.(game.world(setup)).join(" ") ?? ""));
    return {
      briefing: game.briefing(setup),
      // A number can be worked out without being shown.
      isParticular: (word) => own.has(word) && !EVERYDAY.has(word) && !/\d/.test(word),
    };
  }

  return {
    name: family,
    versions: design.versions,
    metrics: design.metrics,
    options: { ...PLAY_OPTIONS, ...design.worldOptions },
    diagnostics: [...commonDiagnostics(), ...(design.ownNames ? [foreknowledge(lexiconOf)] : [])],
    remarks,
    suites: { [family]: drawing.draw({}, {}) },
    drawing,
    series: range(MAX_LEVEL + 1)
      .slice(lowestLevel)
      .map((level) => ({
        name: `${family}-${level}`,
        title: `A new world of level ${level} each time`,
        draw: (seed) => nameOf({ family, level, seed }),
      })),
    refOf: (given) => (isMeantFor(family, given) ? nameOf(addressOf(family, given, lowestLevel)) : undefined),
    namesIn: (given) => namesIn(family, given),
    load,
    setWords: (games) => setWords(family, games),
    sealedAs: (name) => sealedAs(family, name),
    flagsBeyond,
  };
}
