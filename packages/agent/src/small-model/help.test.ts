import { expect, test } from "vitest";
import { useLab } from "../lab.fixture.ts";

const lab = useLab();
const ask = (text, turn) => lab.ask(text, { model: lab.model({ toolMode: "json" }), ...turn });
const allowed = () => {
  const { schema } = lab.server.requests.at(-1).response_format.json_schema;
  return (schema.anyOf ?? [schema]).flatMap(({ required }) => required);
};
const APPROVING = { askApproval: async () => "approved" };
const DONE = { reply: "That is what I found." };

test.each([
  ["ls --nonsense | wc -l", /failed: ls: unrecognized option/],
  ["frobnicate() { :; }; echo 'unclosed", /failed: .*(?:bash|syntax)/i],
  ["grep tea notes.txt", /found nothing/],
  ["frobnicate notes.txt", /failed: .*frobnicate: command not found/],
])("after %j the request is put afresh, with what went wrong", async (command, trouble) => {
  lab.server.script({ command }, DONE);
  await ask("have a look", APPROVING);
  expect(lab.told).toMatch(/Request: have a look\n/);
  expect(lab.told).toMatch(trouble);
  expect(lab.server.requests[1].messages).toHaveLength(lab.server.requests[0].messages.length);
  expect(allowed()).toEqual(["command"]);
});

test("there is one second try, and the reply is written with both in view", async () => {
  lab.server.script({ command: "grep tea notes.txt" }, { command: "grep -i tea notes.txt" }, DONE);
  await ask("is there tea?");
  expect(JSON.stringify(lab.server.requests[2].messages)).toMatch(/grep tea.*grep -i tea/);
  expect(allowed()).toEqual(["command", "reply"]);
});

test.each([
  "echo tea >> notes.txt; cat missing.txt",
  'python3 -c \'open("new", "w")\'; frobnicate',
  "diff notes.txt docs/readme.md",
  "cd docs",
  "cat /etc/passwd",
])("%j gets no second try", async (command) => {
  lab.server.script({ command }, DONE);
  await ask("go on", APPROVING);
  expect(lab.server.requests[1].messages.at(-2).content).toBe(JSON.stringify({ command }));
  expect(allowed()).toEqual(["command", "reply"]);
});

test.each([
  ["repeats itself", [{ command: "ls" }, { command: "ls" }]],
  ["is declined", [{ command: "rm notes.txt" }]],
])("a model that %s is held to a reply", async (_, commands) => {
  lab.server.script(...commands, DONE);
  await ask("go on");
  expect(allowed()).toEqual(["reply"]);
});

test("of a large tree it is shown what the request means, and more once a name is missing", async () => {
  await lab.shell("touch a{100..150}.txt 'docs/Tax Form.pdf'");
  lab.server.script({ command: "cat form.pdf" }, DONE);
  await ask("open my tax form");
  const [first, second] = lab.server.requests.map(({ messages }) => messages.at(-1).content);
  expect(first).toContain("Files: 'docs/Tax Form.pdf', and more\n");
  expect(second).toContain("a100.txt");
});
