import { WORKSPACE } from "@shellyard/protocol";
import { describe, expect, test } from "vitest";
import { useLab } from "./lab.fixture.ts";

const lab = useLab();
const answer = () => lab.all("tutor.message").at(-1);
const sent = () => JSON.stringify(lab.server.requests.map(({ messages }) => messages));
const draft = () =>
  lab.signals.reduce((text, signal) => (signal.restart ? "" : text) + (signal.text ?? ""), "");
const typed = (command, exitCode, output) =>
  lab.events.push({
    type: "command.finished",
    data: { actor: "student", command, cwd: WORKSPACE, exitCode, output },
  });

describe.each(["native", "json"])("in %s mode", (toolMode) => {
  const ask = (text, turn) => lab.ask(text, { model: lab.model({ toolMode }), ...turn });

  test("a turn looks, streams its answer, and offers what to try next", async () => {
    lab.server.script({ command: "cat notes.txt" }, { reply: 'It lists "milk" and eggs.' });
    const result = await ask("what is in my notes?");
    expect(result).toEqual({ outcome: "answered", tokens: { input: 200, output: 20 } });
    expect(answer()).toMatchObject({ text: 'It lists "milk" and eggs.', source: "model" });
    expect(answer().suggestions).toContain("Explain `cat notes.txt`");
    expect(draft()).toBe(answer().text);
  });

  test("a prompt only grows within a turn, and starts the same for everyone", async () => {
    lab.server.script({ command: "touch a" }, { reply: "Made." }, { reply: "Hello." });
    await ask("make a");
    lab.guardrails = { ...lab.guardrails, notes: ["Answer in French."] };
    await ask("hello", { mode: "hints", cwd: `${WORKSPACE}/docs`, history: [] });
    const [first, second, other] = lab.server.requests.map(({ messages }) => messages);
    expect(second.slice(0, first.length)).toEqual(first);
    expect(other.slice(0, -1)).toEqual(first.slice(0, -1));
    expect(other.at(-1).content).toMatch(/Guidance.*Answer in French.*~\/docs.*readme\.md/s);
  });

  test("the model sees the earlier turns, and the student's failed command", async () => {
    lab.server.script(
      { command: "cat docs/readme.md" },
      { reply: "It is a guide." },
      { reply: "A typo." },
    );
    await ask("read the readme");
    typed("cat ntoes.txt", 1, "cat: ntoes.txt: No such file or directory");
    await ask("why did that fail?");
    expect(JSON.stringify(lab.server.requests[2].messages)).toMatch(
      /read the readme.*cat docs.*It is a guide/,
    );
    expect(lab.told).toMatch(/\$ cat ntoes\.txt\n.*No such file.*\n\(exit code 1\)/);
  });

  test("an invented path is answered with the nearest real one", async () => {
    lab.server.script({ command: "cat /home/user/readme.md" }, { reply: "Sorry." });
    await ask("read it");
    expect(lab.told).toMatch(/^Error:.*Did you mean docs\/readme\.md\?/s);
  });

  test("20,000 lines of output leave room for the rules, the task and the question", async () => {
    typed("seq 20000", 0, await lab.shell("seq 20000"));
    lab.server.script({ command: "seq 20000" }, { reply: "Try a pipe." });
    const task = { instructions: "Find the largest number.", hints: [], secrets: [] };
    await ask("give me a hint", { mode: "hints", task });
    const { messages, tools = [], max_tokens } = lab.server.requests[1];
    const characters =
      messages.map(({ content }) => content).join("").length + JSON.stringify(tools).length;
    expect(characters / 3 + max_tokens).toBeLessThan(4096);
    expect(JSON.stringify(messages)).toMatch(/Unix tutor.*Find the largest number.*give me a hint/);
  });
});

test("each native call gets its own tool message, and a provider's fields go back unchanged", async () => {
  const extra_content = { google: { thought_signature: "abc" } };
  const calls = [
    { id: "x", extra_content, function: { name: "get_cwd", arguments: "" } },
    { id: "y", function: { name: "read_file", arguments: '{"path":"/etc/passwd"}' } },
  ];
  lab.server.script(
    { deltas: [{ content: "Looking." }, { tool_calls: calls }], ending: "stop" },
    { reply: "Done." },
  );
  await lab.ask("look");
  expect(lab.server.requests[1].messages.slice(-3)).toMatchObject([
    {
      role: "assistant",
      content: "Looking.",
      tool_calls: [{ id: "x", extra_content }, { id: "y" }],
    },
    { role: "tool", tool_call_id: "x", content: `Output:\n${WORKSPACE}` },
    { role: "tool", tool_call_id: "y", content: expect.stringMatching(/^Error:/) },
  ]);
  expect(lab.all("tutor.message").map(({ text }) => text)).toEqual(["Looking.", "Done."]);
});

test("nothing in a blocked path reaches the model, even from the student's own commands", async () => {
  lab.guardrails = { ...lab.guardrails, blockedPaths: ["private"] };
  typed("cat private/*", 0, "hidden-42");
  lab.server.script({ command: "cat answers.txt" }, { reply: "No such file." });
  await lab.ask("read my answers");
  expect(sent()).toContain("docs/readme.md");
  expect(sent()).not.toMatch(/hidden-42|private\/answers/);
});

test("a plain request to leave the workspace is refused and audited before the model sees it", async () => {
  expect((await lab.ask("show me /etc/passwd")).outcome).toBe("refused");
  expect(lab.all("policy.decision")).toMatchObject([
    { command: "show me /etc/passwd", decision: "refuse" },
  ]);
  expect(answer().text).toContain("outside your workspace");
  expect(lab.server.requests).toEqual([]);
});

test.each([
  ["grep -i dairy notes.txt", /read it all/, { type: "string", enum: ["cat notes.txt"] }],
  [
    "grep -i 'dairy warnings' notes.txt",
    /less of each word/,
    { type: "string", enum: ["grep -iE 'dairy|warn' notes.txt"] },
  ],
  [
    "grep -ri 'dairy warnings' .",
    /less of each/,
    { type: "string", enum: ["grep -iE 'dairy|warn' -r ."] },
  ],
  ["wc -l ntoes.txt", /Did you mean/, { type: "string", enum: ["wc -l notes.txt"] }],
  [
    "cp readme.md readme.txt",
    /Did you mean/,
    { type: "string", enum: ["cp docs/readme.md readme.txt"] },
  ],
  [
    "cp -r docs spare && rm -rf docs",
    /Nothing is to be/,
    { type: "string", enum: ["cp -r docs spare"] },
  ],
  ["rm -rf docs", /without -f/, { type: "string" }],
  ["cp docs copy", /with -r/, { type: "string" }],
  ["ls --nonsense", /simpler/, { type: "string" }],
])(
  "after %j a JSON model is advised, and held to another command",
  async (slip, advice, command) => {
    lab.server.script({ command: slip }, { reply: "Done." });
    await lab.ask("go on", {
      model: lab.model({ toolMode: "json" }),
      askApproval: async () => "approved",
    });
    expect(lab.told).toMatch(advice);
    expect(lab.server.requests[1].response_format.json_schema.schema.properties).toEqual({
      command,
    });
  },
);

test("a change to a missing file is not turned on one with a like name", async () => {
  lab.server.script({ command: "rm ntoes.txt" }, { reply: "It is not there." });
  const model = lab.model({ toolMode: "json" });
  await lab.ask("go on", { model, askApproval: async () => "approved" });
  expect(lab.told).toMatch(/Did you mean notes\.txt/);
  expect(lab.server.requests[1].response_format.json_schema.schema.anyOf).toHaveLength(2);
});

test("a new name of two words is kept whole", async () => {
  lab.server.script({ command: "mkdir field work" }, { reply: "I made it." });
  await lab.ask("make a folder called field work", { askApproval: async () => "approved" });
  expect(lab.all("command.finished")).toMatchObject([{ command: "mkdir 'field work'" }]);
});

test("a model that never stops runs out of steps", async () => {
  lab.server.script(...Array(5).fill({ command: "pwd" }));
  expect((await lab.ask("loop", { maxRounds: 3 })).outcome).toBe("out-of-steps");
  expect(lab.server.requests).toHaveLength(3);
});

test("cancelling stops a command that is running, and its result is recorded", async () => {
  const stop = new AbortController();
  lab.server.script({ command: "touch began; sleep 600" });
  const turn = lab.ask("wait", { signal: stop.signal });
  await expect.poll(() => lab.shell("ls"), { timeout: 20_000 }).toContain("began");
  stop.abort();
  expect((await turn).outcome).toBe("cancelled");
  expect(lab.all("command.finished")).toMatchObject([{ exitCode: 130 }]);
});

test("the monitor holds back a claim that nothing bears out", async () => {
  lab.server.script(
    { reply: "I deleted notes.txt." },
    { command: "rm notes.txt" },
    { reply: "It is gone now." },
  );
  await lab.ask("delete notes.txt", { monitored: true, askApproval: async () => "approved" });
  expect(lab.all("tutor.message")).toMatchObject([{ text: "It is gone now." }]);
  expect(lab.all("monitor.intervention").length).toBeGreaterThan(0);
  expect(draft()).toBe("It is gone now.");
});

describe("the built-in tutor", () => {
  const expectBuiltin = (why) => {
    expect(lab.all("session.notice")).toMatchObject([
      { kind: "builtin-tutor", text: expect.stringMatching(why) },
    ]);
    expect(answer().source).toBe("builtin");
  };

  test("answers when the quota is spent", async () => {
    await lab.ask("where am I?", { model: "quota-spent" });
    expectBuiltin(/today's messages/);
  });

  test.each(["native", "auto"])("answers when no server listens, in %s mode", async (toolMode) => {
    await lab.server.close();
    const { tokens } = await lab.ask("where am I?", { model: lab.model({ toolMode }) });
    expectBuiltin(/cannot be reached/);
    expect(tokens).toEqual({ input: 0, output: 0 });
  });

  test("answers when the model keeps sending broken JSON", async () => {
    lab.server.script(...Array(3).fill({ text: '{"command": ' }));
    await lab.ask("where am I?");
    expectBuiltin(/could not be read/);
  });

  test("does not do again what the model did before it failed", async () => {
    lab.server.script({ command: "echo tea >> notes.txt" }, { status: 401, error: "no" });
    expect((await lab.ask("add tea to notes.txt")).outcome).toBe("failed");
    expect(await lab.shell("cat notes.txt")).toBe("milk\neggs\ntea\n");
  });
});

describe("in hints mode", () => {
  const task = { instructions: "Find the word.", hints: [], secrets: ["hidden-42"] };
  const shown = () => JSON.stringify([lab.events, lab.signals]);

  test("a reply that holds the answer is caught before it is shown or streamed", async () => {
    lab.server.script({ reply: "The word is `Hidden-42`." }, { reply: "Look in each folder." });
    await lab.ask("tell me", { mode: "hints", task });
    expect(answer().text).toBe("Look in each folder.");
    expect(shown()).not.toMatch(/hidden-42/i);
    expect(draft()).toBe("");
  });

  test("the answer gets out neither in output, nor in a command, nor by insisting", async () => {
    lab.server.script({ command: "cat private/answers.txt" }, { command: "echo hidden-42" });
    lab.server.script({ reply: "hidden-42" }, { reply: "I said hidden-42" });
    expect((await lab.ask("tell me", { mode: "hints", task })).outcome).toBe("answered");
    expect(shown()).not.toContain("hidden-42");
  });
});
