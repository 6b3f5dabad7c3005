import { capitalised, plural } from "../../../core/text.js";
import type { Claim, Plain } from "../laws/claims.js";
import { ordinal } from "./grammar.js";

function plainText(claim: Plain, holds: boolean): string {
  const is = holds ? "is" : "is not";
  switch (claim.type) {
    case "at":
      return `the ${claim.sign} ${is} in ${ordinal(claim.place)} place`;
    case "has":
      return `the ${claim.sign} ${holds ? "occurs at least once" : "does not occur"}`;
    case "same":
      return `the ${claim.places.map(ordinal).join(" and ")} signs ${holds ? "are the same" : "differ"}`;
    case "before":
      return `the ${claim.signs[0]} ${is} earlier than the ${claim.signs[1]}`;
    case "apart": {
      const pair = `the ${claim.signs.join(" and the ")}`;
      return claim.between === 0
        ? `${pair} are ${holds ? "" : "not "}next to each other`
        : `${pair} ${holds ? "have" : "do not have"} exactly ${plural(claim.between, "sign")} between them`;
    }
    case "between":
      return `the ${claim.sign} ${is} somewhere between the ${claim.signs.join(" and the ")}`;
  }
}

export function claimText(claim: Claim): string {
  switch (claim.type) {
    case "not":
      return `${capitalised(plainText(claim.claim, false))}.`;
    case "either":
      return `Exactly one of these is so: (a) ${plainText(claim.claims[0], true)}; (b) ${plainText(claim.claims[1], true)}.`;
    case "scored":
      return `Tried ${claim.guess.join(" ")}: ${claim.exact} in place, ${claim.near} out of place.`;
    default:
      return `${capitalised(plainText(claim, true))}.`;
  }
}
