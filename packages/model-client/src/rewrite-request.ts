import type OpenAI from "openai";
import type { Message } from "./chat.ts";
import { textOf } from "./thinking.ts";

export type Body = OpenAI.ChatCompletionCreateParams;
type Assistant = OpenAI.ChatCompletionAssistantMessageParam;

const eachMessage = (change: (message: Message, all: Message[]) => Message) => (body: Body) => ({
  ...body,
  messages: body.messages.map((message) => change(message, body.messages)),
});
const eachAssistant = (change: (message: Assistant) => Assistant) =>
  eachMessage((message) => (message.role === "assistant" ? change(message) : message));
const callsOf = (message: Message) =>
  ("tool_calls" in message && message.tool_calls?.filter((call) => "function" in call)) || [];

export const withFormat = (format: Body["response_format"]) => (body: Body) =>
  body.response_format ? { ...body, response_format: format } : body;

export function strictSchema(body: Body): Body {
  const format = body.response_format;
  if (format?.type !== "json_schema") return body;
  return withFormat({ ...format, json_schema: { ...format.json_schema, strict: true } })(body);
}

export function plainToolSchemas(body: Body): Body {
  const plain = (name: string, value: { properties?: object }): unknown => {
    const isEmpty = name === "parameters" && Object.keys(value.properties ?? {}).length === 0;
    return isEmpty || name === "$schema" || name === "additionalProperties" ? undefined : value;
  };
  return body.tools ? { ...body, tools: JSON.parse(JSON.stringify(body.tools, plain)) } : body;
}

/** An empty string counts as missing for some servers. */
export const withReasoning = eachAssistant((message) => ({
  ...message,
  reasoning_content: Object(message).reasoning_content || " ",
}));

export const standardFieldsOnly = eachAssistant(({ role, content, tool_calls }) => {
  return { role, content, tool_calls };
});

export const contentAsText = eachAssistant((one) => ({ ...one, content: textOf(one.content) }));

export const nothingEmpty = eachMessage((message) =>
  message.content || callsOf(message).length > 0 ? message : { ...message, content: "(nothing)" },
);

export const namedResults = eachMessage((message, all) => {
  if (message.role !== "tool") return message;
  const call = all.flatMap(callsOf).find(({ id }) => id === message.tool_call_id);
  return { ...message, name: call?.function.name };
});

export const validArguments = eachAssistant((message) => {
  const tool_calls = callsOf(message).map(({ function: { name, arguments: text }, ...call }) => ({
    ...call,
    function: { name, arguments: isJsonObject(text) ? text : "{}" },
  }));
  return tool_calls.length > 0 ? { ...message, tool_calls } : message;
});

export function replyAfterResults(body: Body): Body {
  const messages = body.messages.flatMap((message, index): Message[] =>
    message.role === "user" && body.messages[index - 1]?.role === "tool"
      ? [{ role: "assistant", content: "I have the results." }, message]
      : [message],
  );
  return { ...body, messages };
}

/** The rules become the user's words, and plain messages in a row from one side become one. */
export function alternatingRoles(body: Body): Body {
  const messages: Message[] = [];
  for (const given of body.messages) {
    const next: Message = given.role === "system" ? { ...given, role: "user" } : given;
    const last = messages.at(-1);
    const joins = last?.role === next.role && next.role !== "tool" && callsOf(last).length === 0;
    const before = joins ? `${textOf(messages.pop()?.content)}\n\n` : "";
    messages.push(joins ? { ...next, content: before + textOf(next.content) } : next);
  }
  return { ...body, messages };
}

function isJsonObject(text: string): boolean {
  try {
    return JSON.parse(text)?.constructor === Object;
  } catch {
    return false;
  }
}
