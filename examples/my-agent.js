// An agent that keeps a summary in place of a history. Run it with:
//   textquests run --agent ./examples/my-agent.js --model PROVIDER/NAME --games saltmarsh

/** @type {import("textquests").AgentFactory} */
export default function noteTaker({ briefing, model }) {
  if (!model) throw new Error("This agent needs --model.");
  const task = "Reply with a summary of the game so far, then one command alone on the last line.";
  const system = {
    role: "system",
    text: [briefing.rules, briefing.manual, briefing.clues, task].filter(Boolean).join("\n\n"),
  };

  return {
    async act({ history, observation }) {
      // Memory goes in the memo. It is stored with the step, and so it survives a resume.
      const notes = history.at(-1)?.memo?.notes ?? "None yet.";
      const text = `Your last summary:\n${notes}\n\nStep ${history.length}:\n${observation.text}`;
      const reply = await model.ask({ messages: [system, { role: "user", text }], purpose: "act" });

      if (reply.kind === "context-limit" || reply.kind === "refusal") {
        return { ending: reply.kind, detail: reply.text };
      }
      const lines = reply.text.trim().split("\n");
      const action = lines.pop();
      if (reply.kind === "cut-off" || !action) return { ending: "no-usable-reply", detail: reply.text };
      return { action, memo: { notes: lines.join("\n") } };
    },
  };
}
