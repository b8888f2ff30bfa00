import { APIError } from "openai";

const EXPLANATIONS = {
  unreachable: "The model's server cannot be reached.",
  "bad-key": "The model's server did not accept the key.",
  "key-command": "The command that fetches the model's key failed.",
  "unknown-model": "The model's server does not have the chosen model.",
  "rate-limited": "The model's server is taking no more requests for now.",
  stalled: "The model stopped answering.",
  garbled: "The model kept giving answers that could not be read.",
  "no-tools": "This model cannot call tools: set the tool mode to json or auto.",
  "context-full": "The conversation is too long for the model.",
  rejected: "The model's server rejected the request.",
  "server-fault": "The model's server reported a fault.",
} as const;

export type ModelProblem = keyof typeof EXPLANATIONS;

/** `message` is fit for a student. `detail` holds the server's own words, for an administrator. */
export class ModelError extends Error {
  readonly problem: ModelProblem;
  readonly detail: string;
  readonly retryAfterMs: number | undefined;

  constructor(problem: ModelProblem, detail = "", retryAfterMs?: number) {
    super(EXPLANATIONS[problem]);
    this.name = "ModelError";
    this.problem = problem;
    this.detail = detail;
    this.retryAfterMs = retryAfterMs;
  }
}

export function toModelError(error: unknown): ModelError {
  if (error instanceof ModelError) return error;
  if (error instanceof Error && error.cause instanceof ModelError) return error.cause;
  if (error instanceof SyntaxError)
    return new ModelError("server-fault", "Its reply was not JSON.");
  if (!(error instanceof APIError)) return new ModelError("unreachable");

  const { status, message } = error;
  if (status === undefined) {
    // With a body but no status, the error came in the middle of a stream.
    return error.error ? new ModelError("server-fault", message) : new ModelError("unreachable");
  }
  // Servers quote the rejected key, so their words are dropped.
  if (status === 401 || status === 403) return new ModelError("bad-key");
  if (status === 404) return new ModelError("unknown-model", message);
  const wait = retryAfterMs(error.headers?.get("retry-after"));
  if (status === 429) return new ModelError("rate-limited", message, wait);
  if (/not support tools|tool.{0,30}(not supported|requires)/i.test(message)) {
    return new ModelError("no-tools", message);
  }
  return new ModelError(status >= 500 ? "server-fault" : "rejected", message, wait);
}

/** The header holds either seconds or a date. */
function retryAfterMs(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const wait = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
