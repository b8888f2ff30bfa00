import { setTimeout as sleep } from "node:timers/promises";
import { likelyBaseUrls } from "@shellyard/protocol";
import OpenAI from "openai";
import type { CallOptions, ChatRequest, Completion } from "./chat.ts";
import { findQuirk, inDialect, type Quirk } from "./dialects.ts";
import { KeyCommand } from "./key-command.ts";
import type { ModelError } from "./model-error.ts";
import { type Patience, readCompletion } from "./read-completion.ts";
import { readError } from "./read-error.ts";
import type { Body } from "./rewrite-request.ts";

export interface EndpointSettings {
  baseUrl: string;
  model: string;
  apiKey?: string | undefined;
  /** A shell command that prints a short-lived key. It wins over `apiKey`. */
  apiKeyCommand?: string | undefined;
  patience?: Partial<Patience> | undefined;
}

const PATIENCE: Patience = { firstTokenMs: 120_000, betweenTokensMs: 45_000, totalMs: 600_000 };
const STREAMED = { stream: true, stream_options: { include_usage: true } } as const;
const RETRIES = 2;
const LONGEST_RETRY_WAIT_MS = 15_000;
const LONGEST_PAUSE_MS = 3_600_000;
const LOOKUP_MS = 2000;
const NOTHING = { message: { role: "assistant" as const, content: "" }, text: "", calls: [] };

/** One OpenAI-compatible server: its address, its key, its rate limit and its dialect. */
export class Endpoint {
  /** Where the server may be. Once a chat has worked, only that address is left. */
  baseUrls: string[];
  readonly #settings: EndpointSettings;
  readonly #client: OpenAI;
  readonly #keyCommand: KeyCommand | undefined;
  readonly #key = () => this.#keyCommand?.latest ?? this.#settings.apiKey;
  #quirks = new Set<Quirk>();
  #beginsInThought = false;
  #pause: { until: number; error: ModelError } | undefined;

  constructor(settings: EndpointSettings) {
    this.baseUrls = likelyBaseUrls(settings.baseUrl);
    this.#settings = settings;
    if (settings.apiKeyCommand) this.#keyCommand = new KeyCommand(settings.apiKeyCommand);
    this.#client = new OpenAI({
      baseURL: settings.baseUrl,
      // The client insists on a key, even for a server that has none.
      apiKey: async () => this.#keyCommand?.key() ?? (settings.apiKey || "none"),
      maxRetries: 0,
      logLevel: "off",
    });
  }

  /** What a call learns of the server is kept only if the call then works. */
  async complete(request: ChatRequest, options: CallOptions = {}): Promise<Completion> {
    const body: Body = { model: this.#settings.model, ...STREAMED, ...request };
    const quirks = new Set(this.#quirks);
    let [baseUrl = "", ...otherUrls] = this.baseUrls;
    let unknownModel: ModelError | undefined;
    for (let failures = 0; ; ) {
      if (this.#pause && Date.now() < this.#pause.until) throw this.#pause.error;
      try {
        const completion = await this.#send(baseUrl, inDialect(body, quirks), options);
        this.baseUrls = [baseUrl];
        this.#quirks = new Set([...this.#quirks, ...quirks]);
        return completion;
      } catch (thrown) {
        options.signal?.throwIfAborted();
        const error = readError(thrown, this.#key());
        if (error.problem === "filtered") return { ...NOTHING, ending: "filtered" };
        if (error.problem === "unknown-model") unknownModel = error;
        const quirk = findQuirk(error, body, quirks);
        if (quirk) quirks.add(quirk);
        else if (error === unknownModel || error.problem === "wrong-address") {
          if (otherUrls.length === 0) throw unknownModel ?? error;
          [baseUrl = "", ...otherUrls] = otherUrls;
        } else await sleep(this.#retryWait(error, failures++), undefined, options);
      }
    }
  }

  /** What the server says, or the error. Nothing is returned by a server that is slow to say. */
  async lookUp(url: string, body?: object): Promise<unknown> {
    const signal = AbortSignal.timeout(LOOKUP_MS);
    const asking = this.#client[body ? "post" : "get"](url, { body, signal });
    return asking.catch((error) => (signal.aborted ? undefined : readError(error, this.#key())));
  }

  async #send(baseUrl: string, body: Body, options: CallOptions): Promise<Completion> {
    const patience = { ...PATIENCE, ...this.#settings.patience };
    if (options.background) patience.firstTokenMs = patience.totalMs;
    const send = (stalled: AbortSignal): Promise<Response> => {
      const signal = AbortSignal.any([stalled, options.signal ?? stalled]);
      return this.#client.post(`${baseUrl}/chat/completions`, { body, signal }).asResponse();
    };
    let shown = "";
    const show = (text: string): void => {
      if (text !== shown) options.onText?.(text);
      shown = text;
    };
    const reply = await readCompletion(send, patience, ({ text, beganInThought }) => {
      if (beganInThought || !this.#beginsInThought) show(text);
    });
    options.signal?.throwIfAborted();
    const completion = reply.build();
    if (reply.beganInThought) this.#beginsInThought = true;
    else if (this.#beginsInThought && completion.ending === "cut-short") completion.text = "";
    else if (completion.text) this.#beginsInThought = false;
    show(completion.text);
    return completion;
  }

  /** How long to wait before trying again. Throws if that is not worth a student's time. */
  #retryWait(error: ModelError, failures: number): number {
    if (error.problem === "bad-key" && this.#keyCommand) {
      this.#keyCommand.forget();
      if (failures === 0) return 0;
    }
    if (error.problem !== "rate-limited" && error.problem !== "server-fault") throw error;
    const wait = error.limits.retryAfterMs ?? 250 * 4 ** failures;
    if (wait > LONGEST_RETRY_WAIT_MS) {
      this.#pause = { until: Date.now() + Math.min(wait, LONGEST_PAUSE_MS), error };
    } else if (failures < RETRIES) return wait;
    throw error;
  }
}
