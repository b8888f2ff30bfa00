import { answerAs, HOSTED_SERVICES, THOUGHT } from "@shellyard/testing/hosted-services";
import { describe, expect, test } from "vitest";
import { useLab } from "./lab.fixture.ts";

const lab = useLab();

describe.each(["auto", "json"])("with only an address and a name, in %s mode", (toolMode) => {
  test.each(Object.entries(HOSTED_SERVICES))("%s holds a conversation", async (_, service) => {
    const model = lab.model({ toolMode, baseUrl: new URL(lab.server.baseUrl).origin });
    const steps = [
      { command: "cat notes.txt" },
      { reply: "It lists milk and eggs." },
      { command: "cat docs/readme.md" },
      { reply: "It says guide." },
    ];
    let refusals = 0;
    const answer = (request) => {
      const reply = answerAs(service, request, steps[0]);
      if ("status" in reply) refusals++;
      else steps.shift();
      return reply;
    };
    lab.server.script(...Array(20).fill(answer));

    await lab.ask("show notes.txt", { model });
    lab.signals.length = 0;
    await lab.ask("and the readme", { model });

    expect(lab.all("command.finished").map(({ output }) => output)).toEqual([
      "milk\neggs\n",
      "guide\n",
    ]);
    expect(lab.all("tutor.message")).toMatchObject([
      { source: "model", text: "It lists milk and eggs." },
      { source: "model", text: "It says guide." },
    ]);
    const streamed = lab.signals.map(({ text }) => text ?? "").join("");
    expect(streamed + JSON.stringify(lab.events)).not.toContain(THOUGHT.slice(0, 6));

    const refusalsWhileLearning = refusals;
    steps.push({ reply: "You are welcome." });
    await lab.ask("thanks", { model });
    expect([steps, refusals]).toEqual([[], refusalsWhileLearning]);
  });
});
