import { expect, test } from "vitest";
import { CompletionBuilder } from "./completion.ts";

function shown(content) {
  const reply = new CompletionBuilder();
  reply.add({ choices: [{ message: { content } }] });
  return reply.build().text;
}

test.each([
  ["<think>Hm.</think>\nUse ls."],
  ["\n<think></think><think>Hm.</think>Use ls."],
  ["Hm.\n</think>\n\nUse ls."],
  ['I will say "ls"</think>Use ls.'],
  ["[THINK]Hm.[/THINK]Use ls."],
  ["<|channel|>analysis<|message|>Hm.<|end|><|channel|>final<|message|>Use ls."],
  [
    [
      { type: "thinking", thinking: [{ type: "text", text: "Hm." }] },
      { type: "text", text: "Use ls." },
    ],
  ],
])("only the answer is shown of %j", (content) => {
  expect(shown(content)).toBe("Use ls.");
});

test.each(["<thi", "<think>Hm, and"])("nothing is shown of %j", (content) => {
  expect(shown(content)).toBe("");
});

test.each([
  "Search for `</think>` with grep.",
  "The file holds <think>a</think> twice.",
  '{"command":"echo a</think> > tag.txt"}',
  "<b> is a tag.",
])("%j is no thought", (content) => {
  expect(shown(content)).toBe(content);
});
