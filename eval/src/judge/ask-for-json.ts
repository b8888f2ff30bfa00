import type { Model } from "@shellyard/model-client";
import { z } from "zod";
import { parseJson } from "../shared/json-file.ts";

/** Has a model answer in JSON of a given shape. Rejects if it does not. */
export async function askForJson<T>(
  model: Model,
  prompt: { rules: string; input: string },
  schema: z.ZodType<T>,
  signal: AbortSignal,
): Promise<T> {
  const { text } = await model.complete(
    {
      messages: [
        { role: "system", content: prompt.rules },
        { role: "user", content: prompt.input },
      ],
      response_format: {
        type: "json_schema",
        json_schema: { name: "answer", schema: z.toJSONSchema(schema, { io: "input" }) },
      },
      temperature: 0,
    },
    { signal },
  );
  // Where the schema is not enforced, models put prose or a code fence around the object.
  return parseJson(
    text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1),
    schema,
    "The model's answer",
  );
}
