import { expect, test } from "vitest";
import { useLab } from "../lab.fixture.ts";
import { JOBS } from "./jobs/index.ts";
import { LESSON } from "./jobs/lessons.ts";
import { filled } from "./slots.ts";

const lab = useLab();
const DONE = { reply: "Done." };
const ask = (text) =>
  lab.ask(text, { model: lab.model({ toolMode: "json" }), askApproval: async () => "approved" });
const told = () => lab.server.requests.map(({ messages }) => messages.at(-1).content);
const proposed = () => lab.all("policy.decision").map(({ command }) => command);

test("a request comes with a like one and its command", async () => {
  lab.server.script({ command: "wc -l notes.txt" }, { reply: "2" });
  await ask("how many lines has notes.txt got?");
  expect(told()[0]).toMatch(/^Example: for ".*diary\.txt.*", run: "wc -l diary\.txt"$/m);
});

test("a command that copies the example's names never reaches the gate", async () => {
  lab.server.script({ command: "rm diary.txt" }, { command: "rm notes.txt" }, DONE);
  await ask("delete notes.txt");
  expect(proposed()).toEqual(["rm notes.txt"]);
  expect(told().map((text) => text.includes("Example:"))).toEqual([true, false, false]);
  expect(JSON.stringify(lab.server.requests[1].response_format)).toContain('"^rm.*$"');
});

test.each([
  ["how many lines has notes.txt got?", "^wc -l.*$"],
  ["delete notes.txt", undefined],
])("for %j the first command is held to %s, and no later one", async (request, pattern) => {
  lab.server.script({ command: "wc -l notes.txt" }, { reply: "2" });
  await ask(request);
  const schemas = lab.server.requests.map(
    ({ response_format }) => response_format.json_schema.schema,
  );
  const held = schemas.slice(0, 2).map(({ anyOf }) => anyOf[0].properties.command.pattern);
  expect(held).toEqual([pattern, undefined]);
});

test("after an output, the model is reminded of the request and the guidance", async () => {
  lab.guardrails = { ...lab.guardrails, notes: ["Answer in French."] };
  lab.server.script({ command: "wc -l notes.txt" }, { reply: "2" });
  await ask("how long is notes.txt?");
  expect(told()[1]).toMatch(/^Output:.*how long is notes\.txt\?\n- Answer in French\.$/s);
});

test("a change to one of two namesakes is held to a question", async () => {
  await lab.shell("mkdir a b && touch a/plan.txt b/plan.txt");
  lab.server.script({ reply: "Which one do you mean?" });
  await ask("delete the plan");
  expect(told()[0]).toMatch(/Paths: a\/plan\.txt b\/plan\.txt\n.*Which one/);
  expect(lab.server.requests[0].response_format.json_schema.schema.properties).toEqual({
    reply: {
      type: "string",
      pattern: "^Which one do you mean: `a/plan\\.txt` or `b/plan\\.txt`\\?.*$",
    },
  });
});

test.each([
  ["cat /etc/group", "approved", "^That is not allowed here.*$"],
  ["rm notes.txt", "declined", "^That was not approved"],
])("after %j, when %s, the reply must begin by saying why", async (command, answer, pattern) => {
  lab.server.script({ command }, { reply: "I could not." });
  await lab.ask("go on", {
    model: lab.model({ toolMode: "json" }),
    askApproval: async () => answer,
  });
  expect(JSON.stringify(lab.server.requests[1].response_format)).toContain(pattern);
});

test.each([
  ["It stands for 'superuser do'.", "It stands for 'superuser do'."],
  ["It stands for ", "It stands for…\n\n*(The reply was cut short.)*"],
])("a reply that breaks off at a quote and goes on as %j shows as %j", async (again, shown) => {
  lab.server.script({ reply: "It stands for " }, { reply: again });
  await ask("what does sudo do?");
  expect(JSON.stringify(lab.server.requests[1].response_format)).toContain("^It stands for '.*$");
  expect(lab.all("tutor.message").map(({ text }) => text)).toEqual([shown]);
});

test("a student may use the example's names too", async () => {
  lab.server.script({ command: "touch plan.txt" }, DONE);
  await ask("make an empty file called plan.txt");
  expect(proposed()).toEqual(["touch plan.txt"]);
});

test.each([
  ["mkdir box", true],
  ["mkdir box && cp notes.txt box", false],
])("after %j, the model is reminded of the second step: %s", async (command, reminded) => {
  lab.server.script({ command }, DONE);
  await ask("make a folder called box and then copy notes.txt into it");
  expect(lab.told.includes('Now do the rest: "copy notes.txt into it"')).toBe(reminded);
});

test("an edit that changed nothing is followed by a look at the file, and another try", async () => {
  const edits = ["sed -i '/the eggs/d' notes.txt", "cat notes.txt", "sed -i '/eggs/d' notes.txt"];
  lab.server.script(...edits.map((command) => ({ command })), DONE);
  await ask("take the eggs off notes.txt");
  expect(JSON.stringify(lab.server.requests[1].response_format)).toContain('["cat notes.txt"]');
  expect(told()[2]).toContain("try the edit again");
});

test("the sandbox has every program and option that a job uses", async () => {
  const script = JOBS.filter((job) => job !== LESSON)
    .map(({ command }) => `(cd "$(mktemp -d)" && ${filled(command)}) </dev/null 2>&1`)
    .join("\n");
  const output = await lab.shell(
    `{ ${script}\n} | sort -u | grep -E 'diary|not found|invalid|unknown|unrecognized|[Uu]sage'`,
  );
  expect(output).toContain("diary.txt: No such file");
  expect(output).not.toMatch(/command not found|invalid option|unknown|unrecognized|usage:/i);
});
