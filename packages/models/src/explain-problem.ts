import type { ModelProblem, ModelSettings } from "@shellyard/model-client";
import type { Finding } from "@shellyard/protocol";
import type { Failure, Outcome } from "./outcome.ts";
import { quoteServer } from "./quote-server.ts";

const FIXES: Record<ModelProblem, string> = {
  unreachable: "Check the endpoint, and that the server there is running.",
  "wrong-address": "Give the address of the service's OpenAI-compatible API, or choose a preset.",
  "bad-key": "Give it a valid key, with the right to use this model.",
  "key-command": "Run SHELLYARD_API_KEY_COMMAND by hand to see why.",
  "unknown-model": "Check the spelling of the model's name.",
  "no-credit": "Add credit to the account, or raise the key's spending limit.",
  "rate-limited": "Wait, or raise the key's limit with its provider.",
  stalled: "A large model may still be loading. Try again, and then choose a smaller one.",
  "no-tools": "Set the tool mode to auto.",
  garbled: "Check that the endpoint is an OpenAI-compatible server, or try another model.",
  "context-full": "Give the model a larger context, or choose one that has it.",
  filtered: "Loosen the service's content filter.",
  rejected: "Check that the model is a chat model.",
  "server-fault": "See the server's log, or its service's status page.",
};

/** Adds the administrator's side to a fault that the tutor words for students. */
export function explainProblem(
  check: string,
  { problem, message, detail }: Failure,
  { model, baseUrl }: ModelSettings,
): Finding {
  const said = quoteServer(detail);
  return {
    check,
    status: "failed",
    message: `${model} at ${new URL(baseUrl).origin}: ${message}${said && ` (${said})`}`,
    fix: FIXES[problem],
  };
}

/** What the lab's latest chat request says of the model, whether a student's or a check's. */
export function explainOutcome(last: Outcome | undefined, settings: ModelSettings): Finding {
  const check = "chat";
  if (!last) return { check, status: "warning", message: "No request has been answered yet." };
  if (last.worked) return { check, status: "ok", message: "The last request was answered." };
  const finding = explainProblem(check, last, settings);
  const when = `${last.at.slice(0, 16).replace("T", " ")} UTC`;
  return { ...finding, message: `At ${when}, the last request failed for ${finding.message}` };
}
