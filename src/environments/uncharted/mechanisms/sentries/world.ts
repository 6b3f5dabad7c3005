// Sentries walk rounds of different lengths, and each must be passed while at the one stop with no view.
import { capitalised } from "../../../../core/text.js";
import { atLeast, word } from "../../../generated/settings.js";
import { crossing, cycleLengths, lagOf } from "../shared/crossing/world.js";
import { rules } from "./player.js";

const POSTS = atLeast(11, word);

export const sentries = crossing({
  ...rules,
  device: "walk",
  death: "caught",
  verb: "is at the",
  generate(builder) {
    const { dice, setting } = builder;
    const [blindAt = "", ...posts] = dice.some(POSTS.parse(setting.posts));
    const cycles = cycleLengths(builder).map((length) => ({
      name: capitalised(dice.word()),
      shows: dice.some([blindAt, ...dice.some(posts, length - 1)]),
    }));
    const passes = cycles.map(({ name }, index) => ({ name, lag: lagOf(builder, index) }));
    return { cycles, hazard: { sentries: word.parse(setting.sentries), blindAt, passes } };
  },
});
