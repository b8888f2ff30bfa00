import type { ModelProblem, ModelSettings } from "@shellyard/agent";
import type { Finding } from "@shellyard/protocol";
import { quoteServer } from "./quote-server.ts";

const FIXES: Record<ModelProblem, string> = {
  unreachable: "Check the endpoint, and that the server there is running.",
  "bad-key": "Give it a valid key.",
  "key-command": "Run SHELLYARD_API_KEY_COMMAND by hand to see why.",
  "unknown-model": "Check the spelling of the model's name. The endpoint usually ends in /v1.",
  "rate-limited": "Wait, or raise the key's limit with its provider.",
  stalled: "A large model may still be loading. Try again, and then choose a smaller one.",
  "no-tools": "Set the tool mode to auto.",
  garbled: "Check that the endpoint is an OpenAI-compatible server, or try another model.",
  "context-full": "Give the model a larger context.",
  rejected: "Check that the model is a chat model.",
  "server-fault": "See the server's log. If it is short of memory, choose a smaller model.",
};

/** Adds the administrator's side to a fault that the tutor words for students. */
export function explainProblem(
  check: string,
  { problem, message, detail }: { problem: ModelProblem; message: string; detail: string },
  settings: ModelSettings,
): Finding {
  const where = `${settings.model} at ${new URL(settings.baseUrl).origin}`;
  return {
    check,
    status: "failed",
    message: `${where}: ${message} ${quoteServer(detail, settings)}`.trim(),
    fix: FIXES[problem],
  };
}
