import type { ChatRequest } from "@shellyard/model-client";

type Opening = Omit<ChatRequest, "messages"> & { messages: Readonly<ChatRequest["messages"]> };

const ROLE =
  "You work in a bash shell on Linux. Carry out the user's request by running commands, one at a time. If one fails, try another. When the request is met, reply in one short sentence.";

/** A request, its command, the command's result, and the reply. */
const EXAMPLES = [
  ["how many lines does notes.txt have?", "wc -l notes.txt", "12 notes.txt", "It has 12 lines."],
  ["rename old.md to new.md", "mv old.md new.md", "(no output)", "I renamed it to new.md."],
  [
    "find the csv files under /srv/data",
    "find /srv/data -name '*.csv'",
    "/srv/data/a.csv\n/srv/data/old/b.csv",
    "There are two, listed above.",
  ],
  [
    "show the lines of app.log that mention disk, sorted",
    "grep disk app.log | sort",
    "disk full\ndisk mounted",
    "Those are the two lines.",
  ],
] as const;

function holding(field: string): Record<string, unknown> {
  const properties = { [field]: { type: "string" } };
  return { type: "object", properties, required: [field], additionalProperties: false };
}

export const resultMessage = (result: string): string => `Result:\n${result}`;

export const JSON_OPENING: Opening = {
  messages: [
    {
      role: "system",
      content: `${ROLE} Answer in JSON: {"command": "..."} runs a command, and {"reply": "..."} ends your work.`,
    },
    ...EXAMPLES.flatMap(([request, command, result, reply]): ChatRequest["messages"] => [
      { role: "user", content: request },
      { role: "assistant", content: JSON.stringify({ command }) },
      { role: "user", content: resultMessage(result) },
      { role: "assistant", content: JSON.stringify({ reply }) },
    ]),
  ],
  response_format: {
    type: "json_schema",
    json_schema: {
      name: "step",
      schema: { type: "object", anyOf: [holding("command"), holding("reply")] },
    },
  },
  temperature: 0,
};

export const NATIVE_OPENING: Opening = {
  messages: [{ role: "system", content: ROLE }],
  tools: [
    {
      type: "function",
      function: {
        name: "run_command",
        description: "Run a bash command.",
        parameters: holding("command"),
      },
    },
  ],
};
