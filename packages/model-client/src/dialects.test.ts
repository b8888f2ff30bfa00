import { expect, test } from "vitest";
import { findQuirk, inDialect } from "./dialects.ts";
import { ModelError } from "./model-error.ts";

const call = (text) => ({ id: "a", type: "function", function: { name: "run", arguments: text } });
const user = { role: "user", content: "hi" };
const calling = { role: "assistant", content: null, tool_calls: [call('{"a":')] };
const result = { role: "tool", tool_call_id: "a", content: "done" };

test.each([
  ["Expecting value: line 1 column 6", [calling], [{ ...calling, tool_calls: [call("{}")] }]],
  [
    "Unexpected role 'user' after role 'tool'",
    [result, user],
    [result, { role: "assistant", content: expect.any(String) }, user],
  ],
  [
    "Assistant message must have either content or tool_calls, but not none.",
    [{ role: "assistant", content: "" }],
    [{ role: "assistant", content: "(nothing)" }],
  ],
  [
    "Developer instruction is not enabled for models/gemma-3",
    [{ role: "system", content: "Rules." }, user],
    [{ role: "user", content: "Rules.\n\nhi" }],
  ],
])("the messages are mended after %j", (words, messages, mended) => {
  const quirk = findQuirk(new ModelError("rejected", words), { messages }, new Set());
  expect(inDialect({ messages }, new Set([quirk])).messages).toEqual(mended);
});

test.each([
  ["rejected", "400 temperature must be 1, as always"],
  ["server-fault", "500 The system is busy"],
  ["server-fault", '502 <html><meta name="viewport" content="…">'],
  ["rate-limited", "429 Too many system messages"],
])("%s %j is no sign of a dialect", (problem, words) => {
  const body = { messages: [{ role: "system", content: "Rules." }, user, result] };
  expect(findQuirk(new ModelError(problem, words), body, new Set())).toBeUndefined();
});
