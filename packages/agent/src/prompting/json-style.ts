import type { Message } from "../model/endpoint.ts";
import { EXAMPLES } from "../prompts/examples.ts";
import { JSON_RULES, requestLines, withReminder } from "../prompts/rules.ts";
import type { Expectation } from "../proposer.ts";
import type { Style } from "./style.ts";

const holding = (field: string, rules: object = {}) => ({
  type: "object",
  properties: { [field]: { type: "string", ...rules } },
  required: [field],
  additionalProperties: false,
});

function schemaFor(expects: Expectation | undefined): Record<string, unknown> {
  if (typeof expects === "string") return holding(expects);
  if (expects && "command" in expects) return holding("command", { enum: [expects.command] });
  const rules = expects && { pattern: `^${expects.commandStart}.*$` };
  return { type: "object", anyOf: [holding("command", rules), holding("reply")] };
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
    response_format: {
      type: "json_schema",
      json_schema: { name: "step", schema: schemaFor(expects) },
    },
  }),
  exchange: (calls) =>
    calls.flatMap(({ command, result }) => [assistant({ command }), user(result)]),
  reply: (reply) => assistant({ reply }),
};
