import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readProposal, visibleText } from "./read-proposal.ts";

const read = (text, more = {}) => readProposal({ text, calls: [], ending: "complete", ...more });
const LS = { kind: "calls", calls: [{ name: "run_command", arguments: { command: "ls" } }] };

test.each([
  '{"command": "ls"}',
  '{"command": "ls", "reply": null}',
  '```json\n{"command":"ls"}\n```',
  '{"name":"run_command","arguments":{"command":"ls"}}',
  '{"name":"run_command","parameters":{"command":"ls"}}',
  'Sure.\n<tool_call>\n{"name":"run_command","arguments":"{\\"command\\":\\"ls\\"}"}\n</tool_call>',
  '<tool_call>[{"name":"run_command","arguments":{"command":"ls"}}]',
])("finds the call written as %j", (text) => {
  expect(read(text)).toEqual(LS);
});

test.each(["", "{}", '{"command": "ls', '{"reply": ""}', "<tool_call>{oops</tool_call>"])(
  "%j is a fault",
  (text) => expect(read(text).kind).toBe("fault"),
);

test.each([
  'Write {"command":"ls"} in the file.',
  "```bash\nls\n```",
  "[a link](b)",
  "{a,b} expands.",
  '{"name": "Ada", "age": 36}',
])("%j is a reply", (text) => expect(read(text)).toEqual({ kind: "reply", text }));

test("runs nothing that was cut off, but keeps the start of a reply", () => {
  const calls = [{ id: "a", function: { name: "delete_path", arguments: '{"path":"a"}' } }];
  expect(read("", { calls, ending: "cut-short" }).kind).toBe("fault");
  expect(read('{"command":"rm a"}', { ending: "cut-short" }).kind).toBe("fault");
  expect(read('{"reply":"A pipe', { ending: "cut-short" }).text).toMatch(/^A pipe….*cut short/s);
});

test("every piece of a streamed JSON reply shows a start of the reply, and the last all of it", async () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), (reply) => {
    const json = JSON.stringify({ reply });
    for (let end = 0; end < json.length; end++) {
      expect(reply.startsWith(visibleText(json.slice(0, end)))).toBe(true);
    }
    expect(visibleText(json)).toBe(reply);
  });
  await fc.assert(property, { seed: 1 });
});
