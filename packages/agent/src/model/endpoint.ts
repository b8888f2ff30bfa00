import { setTimeout as sleep } from "node:timers/promises";
import OpenAI from "openai";
import type { CallOptions, ChatRequest, Completion } from "./chat.ts";
import { FairQueue } from "./fair-queue.ts";
import { KeyCommand } from "./key-command.ts";
import { ModelError, toModelError } from "./model-error.ts";
import { type Patience, readCompletion } from "./read-completion.ts";

export interface EndpointSettings {
  baseUrl: string;
  model: string;
  apiKey?: string | undefined;
  /** A shell command that prints a short-lived key. It wins over `apiKey`. */
  apiKeyCommand?: string | undefined;
  maxConcurrent?: number | undefined;
  patience?: Partial<Patience> | undefined;
}

const PATIENCE: Patience = { firstTokenMs: 120_000, betweenTokensMs: 45_000, totalMs: 600_000 };
const RETRIES = 2;
const LONGEST_RETRY_WAIT_MS = 15_000;
const LONGEST_PAUSE_MS = 3_600_000;
const LOOKUP_MS = 2000;
/** Fields that some servers reject, and that we can do without. */
const OPTIONAL_FIELDS = ["max_tokens", "temperature", "stream_options", "response_format"] as const;

/** One OpenAI-compatible server: its queue, its key, its rate limit and its dialect. */
export class Endpoint {
  readonly #settings: EndpointSettings;
  readonly #client: OpenAI;
  readonly #queue: FairQueue;
  readonly #keyCommand: KeyCommand | undefined;
  readonly #rejectedFields = new Set<(typeof OPTIONAL_FIELDS)[number]>();
  #pausedUntil = 0;

  constructor(settings: EndpointSettings) {
    const keyCommand = settings.apiKeyCommand ? new KeyCommand(settings.apiKeyCommand) : undefined;
    this.#settings = settings;
    this.#keyCommand = keyCommand;
    this.#queue = new FairQueue(settings.maxConcurrent ?? 4);
    this.#client = new OpenAI({
      baseURL: settings.baseUrl,
      // The client insists on a key, even for a server that has none.
      apiKey: keyCommand ? () => keyCommand.key() : settings.apiKey || "none",
      maxRetries: 0,
      logLevel: "off",
    });
  }

  /** Rejects with a `ModelError`, or with the signal's reason. */
  complete(request: ChatRequest, options: CallOptions = {}): Promise<Completion> {
    const call = () => this.#completeWithRetries(request, options);
    return this.#queue.run(call, options.signal, options.onQueuePlace);
  }

  /** Fetches a path under the base URL, or from the server's root if it begins with a slash. */
  async lookUp(path: string): Promise<unknown> {
    try {
      const url = new URL(path, this.#settings.baseUrl.replace(/\/*$/, "/"));
      return await this.#client.get(url.href, { signal: AbortSignal.timeout(LOOKUP_MS) });
    } catch (error) {
      throw toModelError(error);
    }
  }

  async #completeWithRetries(request: ChatRequest, options: CallOptions): Promise<Completion> {
    const patience = { ...PATIENCE, ...this.#settings.patience };
    if (options.background) patience.firstTokenMs = patience.totalMs;
    for (let failures = 0; ; ) {
      if (Date.now() < this.#pausedUntil) throw new ModelError("rate-limited");
      try {
        return await readCompletion((signal) => this.#send(request, signal), patience, options);
      } catch (thrown) {
        options.signal?.throwIfAborted();
        const error = toModelError(thrown);
        if (this.#learnDialect(error)) continue;
        const wait = this.#retryWait(error, failures++);
        if (wait === undefined) throw error;
        await sleep(wait, undefined, { signal: options.signal });
      }
    }
  }

  #send(request: ChatRequest, signal: AbortSignal): Promise<Response> {
    const body: OpenAI.ChatCompletionCreateParamsStreaming = {
      model: this.#settings.model,
      stream: true,
      stream_options: { include_usage: true },
      ...request,
    };
    if (this.#rejectedFields.has("max_tokens")) body.max_completion_tokens = request.max_tokens;
    for (const field of this.#rejectedFields) delete body[field];
    return this.#client.chat.completions.create(body, { signal }).asResponse();
  }

  /** Notes an optional field that the server says it does not support. */
  #learnDialect({ problem, detail }: ModelError): boolean {
    const unsupported = /support|unknown|unrecogni[sz]ed|invalid|unavailable|not permitted/i;
    if (problem !== "rejected" || !unsupported.test(detail)) return false;
    const field = OPTIONAL_FIELDS.find(
      (name) => detail.includes(name) && !this.#rejectedFields.has(name),
    );
    if (field) this.#rejectedFields.add(field);
    return field !== undefined;
  }

  /** How long to wait before trying again, if that is worth a student's time. */
  #retryWait({ problem, retryAfterMs }: ModelError, failures: number): number | undefined {
    if (problem === "bad-key" && this.#keyCommand) {
      this.#keyCommand.forget();
      return failures === 0 ? 0 : undefined;
    }
    if (problem !== "rate-limited" && problem !== "server-fault") return undefined;
    const wait = retryAfterMs ?? 250 * 4 ** failures;
    if (wait <= LONGEST_RETRY_WAIT_MS) return failures < RETRIES ? wait : undefined;
    this.#pausedUntil = Date.now() + Math.min(wait, LONGEST_PAUSE_MS);
    return undefined;
  }
}
