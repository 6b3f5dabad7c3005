import { Code } from "./instructions.js";
import { packingOf } from "./memory.js";

/**
 * The packed address of each routine, given how many instructions each has. Routines lie end to end
 * from the start of high memory, so the sizes of their instructions are all that is missing.
 */
export function routineAddresses(story: Uint8Array, instructionCounts: readonly number[]): number[] {
  const view = new DataView(story.buffer, story.byteOffset, story.length);
  const code = new Code(view);
  const version = view.getUint8(0);
  const alignment = packingOf(version);
  let at = view.getUint16(0x04);
  return instructionCounts.map((count) => {
    const packed = Math.ceil(at / alignment);
    const locals = view.getUint8(packed * alignment);
    at = packed * alignment + 1 + (version < 5 ? 2 * locals : 0);
    for (let done = 0; done < count; done++) at = code.decode(at).end;
    return packed;
  });
}
