import type { ModelProblem, ModelSettings } from "@shellyard/agent";
import type { Finding } from "./finding.ts";

const FIXES: Record<ModelProblem, string> = {
  unreachable: "Check OPENAI_BASE_URL, and that the server there is running.",
  "bad-key": "Put a valid key in OPENAI_API_KEY.",
  "key-command": "Run SHELLYARD_API_KEY_COMMAND by hand to see why.",
  "unknown-model": "Check the spelling of SHELLYARD_MODEL. OPENAI_BASE_URL usually ends in /v1.",
  "rate-limited": "Wait, or raise the key's limit with its provider.",
  stalled: "A large model may still be loading. Try again, and then choose a smaller one.",
  "no-tools": "Set SHELLYARD_TOOL_MODE to auto.",
  garbled: "Check that OPENAI_BASE_URL is an OpenAI-compatible server, or try another model.",
  rejected: "Check that SHELLYARD_MODEL is a chat model.",
  "server-fault": "See the server's log. If it is short of memory, choose a smaller model.",
};

/** Adds the administrator's side to a fault that the tutor words for students. */
export function explainProblem(
  check: string,
  { problem, message, detail }: { problem: ModelProblem; message: string; detail: string },
  { baseUrl, model }: ModelSettings,
): Finding {
  return {
    check,
    status: "failed",
    message: `${model} at ${new URL(baseUrl).origin}: ${message} ${detail}`.trim(),
    fix: FIXES[problem],
  };
}
