import type { Message } from "../model/endpoint.ts";
import { EXAMPLES } from "../prompts/examples.ts";
import { JSON_RULES, requestLines } from "../prompts/rules.ts";
import type { Style } from "./style.ts";

const holding = (field: string) => ({
  type: "object",
  properties: { [field]: { type: "string" } },
  required: [field],
  additionalProperties: false,
});

const SCHEMAS = {
  command: holding("command"),
  reply: holding("reply"),
  either: { type: "object", anyOf: [holding("command"), holding("reply")] },
};

const user = (content: string): Message => ({ role: "user", content });
const assistant = (step: object): Message => ({ role: "assistant", content: JSON.stringify(step) });

/** Each reply is held to a schema, one command or one reply, which a small model finds easier. */
export const jsonStyle: Style = {
  name: "json",
  opening: [
    { role: "system", content: JSON_RULES },
    ...EXAMPLES.flatMap(({ request, paths, steps, reply }) => [
      user(requestLines(request, paths)),
      ...steps.flatMap(([command, result]) => [assistant({ command }), user(result)]),
      assistant({ reply }),
    ]),
  ],
  fields: (expects) => ({
    response_format: {
      type: "json_schema",
      json_schema: { name: "step", schema: SCHEMAS[expects ?? "either"] },
    },
  }),
  exchange: (calls) =>
    calls.flatMap(({ command, result }) => [assistant({ command }), user(result)]),
  reply: (reply) => assistant({ reply }),
};
