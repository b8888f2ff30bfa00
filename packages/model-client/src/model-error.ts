const EXPLANATIONS = {
  unreachable: "The model's server cannot be reached.",
  "wrong-address": "There is no chat service at the model's address.",
  "bad-key": "The model's server did not accept the key.",
  "key-command": "The command that fetches the model's key failed.",
  "unknown-model": "The model's server does not have the chosen model.",
  "no-credit": "The account that pays for the model has run out of credit.",
  "rate-limited": "The model's server is taking no more requests for now.",
  stalled: "The model stopped answering.",
  garbled: "The model kept giving answers that could not be read.",
  "no-tools": "This model cannot call tools: set the tool mode to json or auto.",
  "context-full": "The conversation is too long for the model.",
  filtered: "The model's server would not take that message.",
  rejected: "The model's server rejected the request.",
  "server-fault": "The model's server reported a fault.",
} as const;

export type ModelProblem = keyof typeof EXPLANATIONS;

/** `message` is fit for a student. `detail` holds the server's own words, for an administrator. */
export class ModelError extends Error {
  override readonly name = "ModelError";
  readonly problem: ModelProblem;
  readonly detail: string;
  readonly limits: { retryAfterMs?: number | undefined; contextTokens?: number | undefined };

  constructor(problem: ModelProblem, detail = "", limits: ModelError["limits"] = {}) {
    super(EXPLANATIONS[problem]);
    this.problem = problem;
    this.detail = detail;
    this.limits = limits;
  }
}
