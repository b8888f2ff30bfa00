import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export type ScriptedReply =
  /** These two suit either tool mode: they become JSON when the request has a `response_format`. */
  | { command: string }
  | { reply: string }
  /** Native tool calls. Arguments given as a string are sent as they are. */
  | { calls: { name: string; arguments: unknown }[]; text?: string }
  /** Exactly this content. */
  | { text: string; finishReason?: string }
  | { status: number; error: string; headers?: Record<string, string> }
  /** Exactly this body, as JSON. */
  | { status: number; body: unknown; headers?: Record<string, string> }
  /** Exactly these deltas, and then a finish reason, `[DONE]` alone, silence, or a hang-up. */
  | { deltas: object[]; ending: "stop" | "tool_calls" | "length" | "done" | "stall" | "cut" };

export interface ScriptedRequest {
  headers: IncomingHttpHeaders;
  model: string;
  messages: { role: string; content?: string | null; [field: string]: unknown }[];
  stream?: boolean;
  tools?: unknown[];
  response_format?: unknown;
  [field: string]: unknown;
}

type Answer = (request: ScriptedRequest) => ScriptedReply | Promise<ScriptedReply>;

export interface ScriptedModel {
  /** The value for OPENAI_BASE_URL. */
  baseUrl: string;
  /** Every chat request so far. */
  requests: ScriptedRequest[];
  /** Queues replies, one for each coming request. */
  script(...replies: (ScriptedReply | Answer)[]): void;
  close(): Promise<void>;
}

const USAGE = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 };
const UNSCRIPTED: ScriptedReply = { status: 400, error: "The script has no more replies." };

/**
 * Serves the OpenAI chat protocol on a free loopback port. `otherwise` answers when the queue is
 * empty, and `pages` are JSON bodies, or promises of them, for other paths.
 */
export async function startScriptedModel(
  options: { otherwise?: Answer; pages?: Record<string, unknown> } = {},
): Promise<ScriptedModel> {
  const queue: (ScriptedReply | Answer)[] = [];
  const requests: ScriptedRequest[] = [];
  const server = createServer(async (incoming, response) => {
    if (incoming.method !== "POST" || incoming.url !== "/v1/chat/completions") {
      const page = await options.pages?.[incoming.url ?? ""];
      return sendJson(response, page ? 200 : 404, page ?? { error: { message: "Not found." } });
    }
    try {
      const request = { ...((await json(incoming)) as ScriptedRequest), headers: incoming.headers };
      requests.push(request);
      const next = queue.shift() ?? options.otherwise ?? UNSCRIPTED;
      const reply = typeof next === "function" ? await next(request) : next;
      send(response, request, reply, `call_${requests.length}`);
    } catch (error) {
      sendJson(response, 400, { error: { message: String(error) } });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    script: (...replies) => void queue.push(...replies),
    close: async () => {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function send(to: ServerResponse, request: ScriptedRequest, reply: ScriptedReply, id: string) {
  if ("status" in reply) {
    const body = "body" in reply ? reply.body : { error: { message: reply.error } };
    return sendJson(to, reply.status, body, reply.headers);
  }
  if ("deltas" in reply) return sendStream(to, reply.deltas, reply.ending);

  const { text, calls, finishReason } = inToolMode(reply, request);
  const toolCalls = calls.map((call, index) => ({
    id: `${id}_${index}`,
    type: "function",
    function: {
      name: call.name,
      arguments:
        typeof call.arguments === "string" ? call.arguments : JSON.stringify(call.arguments),
    },
  }));
  const finish = finishReason ?? (calls.length > 0 ? "tool_calls" : "stop");
  if (!request.stream) {
    const message = { role: "assistant", content: text, tool_calls: toolCalls };
    const choices = [{ index: 0, message, finish_reason: finish }];
    return sendJson(to, 200, { id, object: "chat.completion", choices, usage: USAGE });
  }
  const callDeltas = toolCalls.flatMap(
    ({ function: { name, arguments: args }, ...call }, index) => [
      { tool_calls: [{ index, ...call, function: { name, arguments: "" } }] },
      ...pieces(args).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ],
  );
  const textDeltas = pieces(text).map((content) => ({ content }));
  sendStream(to, [{ role: "assistant" }, ...textDeltas, ...callDeltas], finish);
}

function inToolMode(
  reply: Exclude<ScriptedReply, { status: number } | { deltas: object[] }>,
  request: ScriptedRequest,
): { text: string; calls: { name: string; arguments: unknown }[]; finishReason?: string } {
  if (!("command" in reply || "reply" in reply)) return { text: "", calls: [], ...reply };
  if (request.response_format) return { text: JSON.stringify(reply), calls: [] };
  if ("reply" in reply) return { text: reply.reply, calls: [] };
  return { text: "", calls: [{ name: "run_command", arguments: reply }] };
}

function pieces(text: string): string[] {
  return text.match(/.{1,7}/gsu) ?? [];
}

function sendStream(to: ServerResponse, deltas: object[], ending: string): void {
  const write = (fields: object) =>
    to.write(`data: ${JSON.stringify({ object: "chat.completion.chunk", ...fields })}\n\n`);
  to.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  for (const delta of deltas) write({ choices: [{ index: 0, delta, finish_reason: null }] });
  if (ending === "stall") return;
  if (ending !== "cut" && ending !== "done") {
    write({ choices: [{ index: 0, delta: {}, finish_reason: ending }] });
    write({ choices: [], usage: USAGE });
  }
  if (ending !== "cut") to.write("data: [DONE]\n\n");
  to.end();
}

function sendJson(to: ServerResponse, status: number, body: unknown, headers = {}): void {
  to.writeHead(status, { "content-type": "application/json", ...headers });
  to.end(JSON.stringify(body));
}
