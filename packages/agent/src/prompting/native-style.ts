import { z } from "zod";
import type { ChatRequest, WireCall } from "../model/chat.ts";
import { NATIVE_RULES } from "../prompts/rules.ts";
import { TOOLS } from "../tools/tools.ts";
import type { AnsweredCall, Style } from "./style.ts";

const tools: ChatRequest["tools"] = Object.entries(TOOLS).map(([name, tool]) => {
  const { properties = {}, required = [] } = z.toJSONSchema(tool.parameters);
  // Limits are checked when a call arrives. In the prompt they would only cost tokens.
  const types = Object.entries(properties).map(([field, schema]) => [
    field,
    { type: typeof schema === "object" ? schema.type : "string" },
  ]);
  const parameters = { type: "object", properties: Object.fromEntries(types), required };
  return { type: "function", function: { name, description: tool.description, parameters } };
});

/** The protocol's own tool calls. */
export const nativeStyle: Style = {
  name: "native",
  coached: false,
  opening: [{ role: "system", content: NATIVE_RULES }],
  fields: () => ({ tools }),
  exchange: (calls, text) => {
    const sent = calls.map((answered) => ({ wire: toWire(answered), content: answered.result }));
    return [
      { role: "assistant", content: text || null, tool_calls: sent.map(({ wire }) => wire) },
      ...sent.map(({ wire, content }) => ({
        role: "tool" as const,
        tool_call_id: wire.id,
        content,
      })),
    ];
  },
  reply: (text) => ({ role: "assistant", content: text }),
};

function toWire({ id, call }: AnsweredCall): WireCall {
  // Servers reject a conversation that holds arguments which are not a JSON object.
  const args = JSON.stringify(typeof call.arguments === "object" ? (call.arguments ?? {}) : {});
  return { id, ...call.wire, type: "function", function: { name: call.name, arguments: args } };
}
