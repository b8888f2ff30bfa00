import type { Message } from "../model/chat.ts";
import { EXAMPLES } from "../prompts/examples.ts";
import { JSON_RULES, requestLines, withReminder } from "../prompts/rules.ts";
import type { Expectation } from "../proposer.ts";
import type { Style } from "./style.ts";

const ANYTHING: Expectation = { commandStart: "", replyStart: "" };

const holding = (field: string, rules: object = {}) => ({
  type: "object",
  properties: { [field]: { type: "string", ...rules } },
  required: [field],
  additionalProperties: false,
});

/** Some servers match a pattern against the JSON as written, where these signs are escaped. */
const UNSAFE_IN_PATTERN = /["\\]|[^ -~]/;

function beginning(start: string): object {
  if (start === "" || UNSAFE_IN_PATTERN.test(start)) return {};
  return { pattern: `^${start.replace(/[$()*+.?[\]^{|}]/g, "\\$&")}.*$` };
}

function schemaFor(expects: Expectation = ANYTHING): Record<string, unknown> {
  if (typeof expects === "string") return holding(expects);
  if ("command" in expects) return holding("command", { enum: [expects.command] });
  const reply = holding("reply", beginning(expects.replyStart ?? ""));
  if (expects.commandStart === undefined) return reply;
  const command = holding("command", beginning(expects.commandStart));
  return expects.replyStart === undefined ? command : { type: "object", anyOf: [command, reply] };
}

const user = (content: string): Message => ({ role: "user", content });
const assistant = (step: object): Message => ({ role: "assistant", content: JSON.stringify(step) });

/** Each reply is held to a schema, one command or one reply, which a small model finds easier. */
export const jsonStyle: Style = {
  name: "json",
  coached: true,
  opening: [
    { role: "system", content: JSON_RULES },
    ...EXAMPLES.flatMap(({ request, paths, like, steps, reply }) => [
      user(requestLines(request, paths, like)),
      ...steps.flatMap(([command, result]) => [
        assistant({ command }),
        user(withReminder(result, request)),
      ]),
      assistant({ reply }),
    ]),
  ],
  fields: (expects) => ({
    temperature: 0,
    response_format: {
      type: "json_schema",
      json_schema: { name: "step", schema: schemaFor(expects) },
    },
  }),
  exchange: (calls) =>
    calls.flatMap(({ command, result }) => [assistant({ command }), user(result)]),
  reply: (reply) => assistant({ reply }),
};
