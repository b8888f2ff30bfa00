import { ModelError, type ModelProblem, type ServerFacts } from "@shellyard/model-client";
import type { ModelReadiness } from "@shellyard/protocol";
import type { Outcome } from "./outcome.ts";

const RETRY_MS = 30_000;
/** A short request could work where these failed, and would only hide the error. */
const OF_ONE_CONVERSATION: ModelProblem[] = ["rejected", "context-full", "garbled"];

/**
 * What is sure to fail a chat request. A list of models proves little else: it may be missing, need
 * other rights or leave out an alias, while chat works. Only Ollama's is complete.
 */
export function obstacle({ kind, list, error }: ServerFacts): ModelError | undefined {
  if (error?.problem === "unreachable" || error?.problem === "key-command") return error;
  return kind === "ollama" && list?.hasModel === false
    ? new ModelError("unknown-model")
    : undefined;
}

/** Whether the model would answer now, in words for a student. */
export function readiness(facts: ServerFacts, last: Outcome | undefined): ModelReadiness {
  const failure = obstacle(facts) ?? (last?.worked === false && last);
  if (failure) return { state: "unavailable", message: failure.message };
  if (facts.isLoaded === false) {
    return {
      state: "cold",
      message: "The model has to load first, so its next answer may be slow.",
    };
  }
  return last
    ? { state: "ready", message: "The model is ready." }
    : { state: "untried", message: "The model has yet to answer its first request." };
}

/** Whether to send a chat request only to learn how it ends. */
export function isWorthTrying(
  facts: ServerFacts,
  last: Outcome | undefined,
  toolMode: string | undefined,
): boolean {
  if (obstacle(facts) || last?.worked) return false;
  // Workers warm a local server and run the tool-mode trial, and theirs make way for students.
  if (!last) return toolMode !== undefined && !["ollama", "llama.cpp"].includes(facts.kind);
  return !OF_ONE_CONVERSATION.includes(last.problem) && Date.now() > Date.parse(last.at) + RETRY_MS;
}
