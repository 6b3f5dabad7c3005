// Plays a story on unmodified ifvms with glkote-term's Glk, which is one per process.
// Reads {story, actions, seed} from stdin, and prints the main window's text for each turn.
const { readFileSync } = require("node:fs");
const { Glk } = require("glkote-term");
const GlkOte = require("glkote-term/src/glkote-term.js");
const { ZVM } = require("ifvms");

const { story, actions, seed } = JSON.parse(readFileSync(0, "utf8"));
const turns = [""];
let mainWindow;
let input;

class Recorder extends GlkOte {
  measure_window() {
    return { ...super.measure_window(), width: 128, height: 232 };
  }
  update_windows(windows) {
    mainWindow = windows.find(({ type }) => type === "buffer").id;
  }
  update_content(content) {
    for (const line of content.find(({ id }) => id === mainWindow)?.text ?? []) {
      const runs = line.content ?? [];
      const text = runs.filter((_, at) => at % 2 === 1 && runs[at - 1] !== "input").join("");
      turns[turns.length - 1] += `${line.append ? "" : "\n"}${text}`;
    }
  }
  update_inputs(requests) {
    [input] = requests;
  }
  cancel_inputs() {}
  disable() {}
  answer(value) {
    const { type, id: window } = input;
    this.interface.accept({ type, window, gen: this.generation, value: type === "char" ? value[0] : value });
  }
}

const vm = new ZVM();
let state = seed;
// The one change: both sides must throw the same dice.
vm.random = (range) => {
  if (range <= 0) return 0;
  state = Number((0x015a4e35n * BigInt(state) + 1n) % 2n ** 32n);
  return (((state >>> 16) & 0x7fff) % range) + 1;
};
const recorder = new Recorder();
const options = { vm, Glk, GlkOte: recorder, Dialog: {} };
vm.prepare(readFileSync(story), options);
Glk.init(options);
for (const action of actions) {
  turns.push("");
  recorder.answer(action);
}
process.stdout.write(JSON.stringify(turns));
