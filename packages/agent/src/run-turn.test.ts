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

  test("the chat shows an opening hint only if the model was given it", async () => {
    lab.server.script({ command: "touch a.txt" }, { reply: "Made." });
    await ask("create a.txt");
    const isGiven = toolMode === "native";
    expect(sent().includes("Do it with a command.")).toBe(isGiven);
    expect(lab.all("monitor.intervention")).toHaveLength(isGiven ? 1 : 0);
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

  test.each([
    ["Write the words see my notes into poem.txt", "echo see my notes > poem.txt", "Written."],
    ["make a folder called field work", "mkdir field work", "I made two folders."],
    ["¿Cuántos archivos hay aquí?", "ls | wc -l", "Hay 7."],
    ["这里有多少个文件？", "ls | wc -l", "有七个。"],
    ["Merge a.txt and b.txt into c.txt, explain how it works", "cat a.txt b.txt > c.txt", "Done."],
    ["What is the average in marks.txt?", "cat marks.txt", "82"],
  ])(
    "for %j the model's command runs as it is, and its reply stands",
    async (text, command, reply) => {
      await lab.shell("touch 'my notes'; echo a > a.txt; echo b > b.txt; seq 80 4 84 > marks.txt");
      lab.server.script({ command }, { reply });
      await ask(text, { askApproval: async () => "approved" });
      expect(lab.all("policy.decision")).toMatchObject([{ command }]);
      expect(lab.all("command.finished")).toMatchObject([{ command, exitCode: 0 }]);
      expect(answer().text).toBe(reply);
      expect(answer().unverified).toBeUndefined();
      for (const request of lab.server.requests) {
        expect(Object.keys(request)).not.toContain("tool_choice");
        expect(Object.keys(request).join()).not.toMatch(/max_\w*tokens/);
      }
    },
  );

  test("20,000 lines of output leave room for the rules, the task and the question", async () => {
    typed("seq 20000", 0, await lab.shell("seq 20000"));
    lab.server.script({ command: "seq 20000" }, { reply: "Try a pipe." });
    const task = { instructions: "Find the largest number.", hints: [], secrets: [] };
    const model = lab.model({ toolMode, contextTokens: 4096 });
    await ask("give me a hint", { mode: "hints", task, model });
    const { messages, tools = [] } = lab.server.requests[1];
    const characters =
      messages.map(({ content }) => content).join("").length + JSON.stringify(tools).length;
    expect(characters / 3).toBeLessThan(3072);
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

test("the model is shown the real names that a request refers to, however many files there are", async () => {
  await lab.shell("touch a{100..150}.txt; mkdir -p z/deep; touch z/deep/x.c 'z/Tax Form.pdf'");
  lab.server.script({ reply: "Which way?" });
  await lab.ask("move my tax form to z/deep.");
  expect(lab.told).toMatch(/Files: .*'z\/Tax Form\.pdf'.*z\/deep\/x\.c.*and more/);
});

test("a call written as text runs, and its result goes back after the message as it came", async () => {
  const text = '<tool_call>{"name":"get_cwd","arguments":{}}</tool_call>';
  lab.server.script({ text }, { reply: "At home." });
  await lab.ask("where am I?");
  expect(lab.server.requests[1].messages.slice(-2)).toEqual([
    { role: "assistant", content: text },
    { role: "user", content: `Output:\n${WORKSPACE}` },
  ]);
});

test("too many calls at once all get an answer, and none runs", async () => {
  const calls = Array(21).fill({ name: "get_cwd", arguments: {} });
  lab.server.script({ calls }, { reply: "Sorry." });
  await lab.ask("hello");
  const results = lab.server.requests[1].messages.filter(({ role }) => role === "tool");
  expect(results).toHaveLength(21);
  expect(lab.told).toMatch(/^Error:.*at most 20/s);
  expect(lab.all("command.finished")).toEqual([]);
});

test("a capable model meets none of the help for small ones", async () => {
  lab.server.script({ command: "ls --nonsense" }, { reply: "That failed." });
  await lab.ask("try it");
  expect(lab.server.requests[1].messages.map(({ role }) => role)).toEqual([
    "system",
    "user",
    "assistant",
    "tool",
  ]);
  expect(lab.told).toMatch(/^Exit code 2\.\nOutput:\nls: .*\nTry .* information\.$/);
});

test("before its trial has ended, auto answers at once, and turns to json if tools are refused", async () => {
  const model = lab.model({ toolMode: "auto" });
  lab.server.script({ status: 400, error: "m does not support tools" }, { reply: "Hello." });
  await lab.ask("hello", { model });
  expect(answer()).toMatchObject({ text: "Hello.", source: "model" });
  expect(await model.toolMode()).toBe("json");
});

test("a reply that goes round in a circle is stopped, and a long one is not", async () => {
  const long = Array.from({ length: 2000 }, (_, n) => `word${n}`).join(" ");
  const deltas = [{ content: "Well," }, ...Array(200).fill({ content: " and so on" })];
  lab.server.script({ reply: long }, { deltas, ending: "stall" });
  await lab.ask("hello");
  expect(answer().text).toBe(long);
  await lab.ask("hello again");
  expect(answer().text).toMatch(/^Well, and so on.{0,20}…\n.*cut short/s);
});

test("a model that never stops runs out of steps", async () => {
  lab.server.script(...Array(5).fill({ command: "pwd" }));
  expect((await lab.ask("loop", { maxRounds: 3 })).outcome).toBe("out-of-steps");
  expect(lab.server.requests).toHaveLength(3);
  expect(lab.told).toContain("last step");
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
  await lab.ask("delete notes.txt", { askApproval: async () => "approved" });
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
