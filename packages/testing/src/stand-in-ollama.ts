import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

/** A download that a test feeds line by line. */
export interface Pull {
  send(line: object): void;
  /** Reports success, after which the server has the model. */
  finish(): void;
  /** Resolves when either side has hung up. */
  closed: Promise<unknown>;
}

export interface StandInOllama extends AsyncDisposable {
  baseUrl: string;
  /** The models on its disk, and those in its memory. A test may change either. */
  models: string[];
  loaded: string[];
  pulls: Pull[];
}

const CALL = { function: { name: "run_command", arguments: '{"command":"ls"}' } };

/** Speaks enough of Ollama's protocol on a free loopback port to be set up. It starts empty. */
export async function startStandInOllama(): Promise<StandInOllama> {
  const state = { models: [] as string[], loaded: [] as string[], pulls: [] as Pull[] };
  const pages: Record<string, () => unknown> = {
    "/api/version": () => ({ version: "0.24.0" }),
    "/api/ps": () => ({ models: state.loaded.map((name) => ({ name })) }),
    "/v1/models": () => ({ data: state.models.map((id) => ({ id })) }),
    "/v1/chat/completions": () => ({ choices: [{ message: { tool_calls: [CALL] } }] }),
  };
  const pull = (model: string, response: ServerResponse): Pull => ({
    send: (line) => void response.write(`${JSON.stringify(line)}\n`),
    finish() {
      state.models.push(model);
      response.end('{"status":"success"}\n');
    },
    closed: once(response, "close"),
  });
  const server = createServer(async (request, response) => {
    response.setHeader("content-type", "application/json");
    if (request.url === "/api/pull") {
      const { model } = (await json(request)) as { model: string };
      state.pulls.push(pull(model, response));
    } else {
      const page = pages[request.url ?? ""]?.();
      response.writeHead(page ? 200 : 404).end(JSON.stringify(page ?? {}));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    ...state,
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    async [Symbol.asyncDispose]() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
