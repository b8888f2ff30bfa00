import type { ChatRequest, ChosenToolMode } from "@shellyard/model-client";
import { z } from "zod";
import { TOOLS } from "../tools/tools.ts";

/** The two kinds of step in `json` mode. */
export type JsonStep = "command" | "reply";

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

/** How a request offers the tools: as the protocol's own, or as a schema that may allow `only` one step. */
export function requestFields(
  toolMode: ChosenToolMode,
  only?: JsonStep,
): Omit<ChatRequest, "messages"> {
  if (toolMode === "native") return { tools };
  const schema = only
    ? holding(only)
    : { type: "object", anyOf: [holding("command"), holding("reply")] };
  return {
    temperature: 0,
    response_format: { type: "json_schema", json_schema: { name: "step", schema } },
  };
}

function holding(field: JsonStep): Record<string, unknown> {
  const properties = { [field]: { type: "string" } };
  return { type: "object", properties, required: [field], additionalProperties: false };
}
