import type { ScriptedReply, ScriptedRequest } from "./scripted-model.ts";

type Message = ScriptedRequest["messages"][number];
type Step = { command: string } | { reply: string };

/** How a service differs from the plain protocol, after public reports of its behaviour. */
export interface HostedService {
  /** Its error for a request that it does not take. */
  refuse?(request: ScriptedRequest): string | object | false | undefined;
  /** The status of that error, if it is not 400. */
  status?: number;
  /** What it streams before each answer. */
  think?: object[];
  /** Fields of its own on a tool call. */
  onCall?: object;
}

/** Every stand-in thinks these words, which no student should see. */
export const THOUGHT = "Let me weigh this privately.";

const pieces = THOUGHT.split(/(?<= )/);
const reasoningIn = (field: string): object[] => pieces.map((piece) => ({ [field]: piece }));
const from = (role: string, { messages }: ScriptedRequest): Message[] =>
  messages.filter((message) => message.role === role);
const calling = (request: ScriptedRequest): Message[] =>
  from("assistant", request).filter(({ tool_calls }) => tool_calls);
const format = (request: ScriptedRequest) => Object(request.response_format);
const SIGNATURE = { google: { thought_signature: "c2lnbmVk" } };

export const HOSTED_SERVICES: Record<string, HostedService> = {
  Claude: {
    refuse(request) {
      const { type, json_schema } = format(request);
      if ("temperature" in request) return "`temperature` is deprecated for this model.";
      if (type === "json_object") return "response_format.type: Input should be 'json_schema'";
      if (json_schema?.strict) return json_schema.schema.anyOf && "Schema type is missing: anyOf";
      return json_schema && "response_format.json_schema.strict: Field required";
    },
  },
  "a proxy in front of Claude": {
    refuse: (request) => !request.max_tokens && "max_tokens: Field required",
  },
  "gpt-5.6": {
    refuse(request) {
      if ("temperature" in request) return "Unsupported value: 'temperature' does not support 0.";
      if (format(request).json_schema?.schema.anyOf) {
        return "Invalid schema for response_format: it must not have 'anyOf' at the top level.";
      }
      return (
        request.tools &&
        request.reasoning_effort !== "none" &&
        "Function tools with reasoning_effort are not supported for gpt-5.6 in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'."
      );
    },
  },
  "OpenAI, for an unverified organisation": {
    refuse: ({ stream }) => stream && "Your organization must be verified to stream this model.",
  },
  DeepSeek: {
    think: reasoningIn("reasoning_content"),
    refuse(request) {
      if (format(request).json_schema) return "This response_format type is unavailable now";
      const lost =
        from("assistant", request).some(({ reasoning_content }) => !reasoning_content) ||
        calling(request).some(({ reasoning_content }) => reasoning_content !== THOUGHT);
      return lost && "The `reasoning_content` in the thinking mode must be passed back to the API.";
    },
  },
  Groq: {
    think: reasoningIn("reasoning"),
    refuse: (request) =>
      from("assistant", request).some((message) => "reasoning" in message) &&
      "'messages.2' : for 'role:assistant' the following must be satisfied[('messages.2' : property 'reasoning' is unsupported)]",
  },
  Mistral: {
    status: 422,
    think: pieces.map((text) => ({
      content: [{ type: "thinking", thinking: [{ type: "text", text }] }],
    })),
    refuse: ({ stream_options }) =>
      Boolean(stream_options) && {
        message: { detail: [{ type: "extra_forbidden", loc: ["body", "stream_options"] }] },
      },
  },
  Gemini: {
    onCall: { extra_content: SIGNATURE },
    think: [{ content: `<thought>${THOUGHT}` }, { content: "</thought>" }],
    refuse(request) {
      const error = (message: string): object => [{ error: { code: 400, message } }];
      if (JSON.stringify(request.tools ?? []).includes('"properties":{}')) {
        return error("parameters.properties: should be non-empty for OBJECT type");
      }
      if (calling(request).some((message) => !JSON.stringify(message).includes("c2lnbmVk"))) {
        return error("Function call is missing a thought_signature in functionCall parts.");
      }
      const unnamed = from("tool", request).some(({ name }) => !name);
      return unnamed && error("function_response.name: Name cannot be empty.");
    },
  },
  OpenRouter: {
    think: [
      ...pieces.map((text) => ({ reasoning_details: [{ type: "reasoning.text", text }] })),
      { reasoning_details: [{ type: "reasoning.text", signature: "c2lnbmVk" }] },
    ],
    refuse(request) {
      const signed = JSON.stringify([
        { type: "reasoning.text", text: THOUGHT, signature: "c2lnbmVk" },
      ]);
      const raw = `{"error":{"message":"temperature is not supported"}}`;
      if ("temperature" in request) {
        return { error: { message: "Provider returned error", metadata: { raw } } };
      }
      const lost = calling(request).some((one) => JSON.stringify(one.reasoning_details) !== signed);
      return lost && "Invalid signature in thinking block";
    },
  },
  "OpenRouter, for a model without tools": {
    status: 404,
    refuse: ({ tools }) => tools && "No endpoints found that support tool use.",
  },
  "a model whose template opens the tag": {
    think: [...reasoningIn("content"), { content: "\n</th" }, { content: "ink>\n\n" }],
  },
  "a template that takes no system message": {
    status: 500,
    refuse: ({ messages }) =>
      messages.some(({ role }, at) => role === "system" || role === messages[at - 1]?.role) &&
      "Conversation roles must alternate user/assistant/user/assistant/...",
  },
  "a template that takes only text": {
    refuse: ({ messages }) =>
      messages.some(({ content }) => typeof content !== "string") &&
      "messages.2.content: Input should be a valid string",
  },
};

/** What the service answers, when its model means to take this step. */
export function answerAs(
  service: HostedService,
  request: ScriptedRequest,
  step: Step,
): ScriptedReply {
  const refusal = service.refuse?.(request);
  const { status = 400, think, onCall } = service;
  if (typeof refusal === "string") return { status, error: refusal };
  if (refusal) return { status, body: refusal };
  if (!request.stream) return step;
  return { deltas: [...(think ?? []), delta(request, step, onCall)], ending: "stop" };
}

function delta({ tools }: ScriptedRequest, step: Step, onCall: object | undefined): object {
  if (!tools) return { content: JSON.stringify(step) };
  if ("reply" in step) return { content: step.reply };
  const called = { name: "run_command", arguments: JSON.stringify(step) };
  return { tool_calls: [{ id: "a1b2c3d4e", type: "function", function: called, ...onCall }] };
}
