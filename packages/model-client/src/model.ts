import type { ToolMode } from "@shellyard/protocol";
import type { CallOptions, ChatRequest, Completion } from "./chat.ts";
import { Endpoint, type EndpointSettings } from "./endpoint.ts";
import { FairQueue } from "./fair-queue.ts";
import { ModelError } from "./model-error.ts";
import { askServer, type ServerFacts } from "./server-facts.ts";

export interface ModelSettings extends EndpointSettings {
  toolMode: ToolMode;
  contextTokens?: number | undefined;
  maxConcurrent?: number | undefined;
}

export type ChosenToolMode = Exclude<ToolMode, "auto">;

/** Keeps what other processes should know of a model. A `Map` will do. */
export interface ModelStore {
  get(key: string): Promise<unknown> | unknown;
  set(key: string, mode: ChosenToolMode): unknown;
  /** Hears how each call ended: with nothing if it worked. */
  noteOutcome?(failure?: ModelError): Promise<void>;
}

const CONTEXT_TOKENS = { assumed: 128_000, ollama: 4096, least: 1024 };
const FACTS_FRESH_MS = 60_000;

/** A model on a server. Make one and share it: it holds the queue of calls. */
export class Model {
  readonly #endpoint: Endpoint;
  readonly #queue: FairQueue;
  readonly #settings: ModelSettings;
  readonly #store: ModelStore;
  readonly #storeKey: string;
  #facts: ServerFacts | undefined;
  #askedAt = 0;
  #contextLimit = Infinity;

  constructor(settings: ModelSettings, store: ModelStore = new Map()) {
    this.#endpoint = new Endpoint(settings);
    this.#queue = new FairQueue(settings.maxConcurrent ?? 4);
    this.#settings = settings;
    this.#store = store;
    this.#storeKey = `${settings.model} at ${settings.baseUrl}`;
  }

  /** Rejects with a `ModelError`, or with the signal's reason. */
  async complete(request: ChatRequest, options: CallOptions = {}): Promise<Completion> {
    const fittedTo = this.#contextTokens();
    const call = (signal = options.signal) =>
      this.#endpoint.complete(request, { ...options, signal });
    try {
      const completion = await (options.background
        ? this.#queue.runWhenIdle(call, options.signal)
        : this.#queue.run(call, options.signal, options.onQueuePlace));
      const isEmpty = !(completion.text || completion.calls.length || request.max_tokens);
      const failed = isEmpty && completion.ending !== "filtered";
      await this.#store.noteOutcome?.(failed ? new ModelError("garbled", "No text.") : undefined);
      return completion;
    } catch (error) {
      options.signal?.throwIfAborted();
      if (!(error instanceof ModelError)) throw error;
      const { problem, limits } = error;
      if (problem === "context-full") this.#shrink(fittedTo, request, limits.contextTokens);
      const hasOtherWay = problem === "no-tools" && this.#settings.toolMode !== "native";
      throw hasOtherWay ? error : await this.noteFailure(error);
    }
  }

  /** Also for a failure that only the caller can see, such as replies that make no sense. */
  async noteFailure(error: ModelError): Promise<ModelError> {
    await this.#store.noteOutcome?.(error);
    return error;
  }

  /** The setting or, under `auto`, what has been remembered, if anything has. */
  async toolMode(): Promise<ChosenToolMode | undefined> {
    if (this.#settings.toolMode !== "auto") return this.#settings.toolMode;
    const remembered = await this.#store.get(this.#storeKey);
    return remembered === "native" || remembered === "json" ? remembered : undefined;
  }

  /** Only `auto` heeds it. */
  async rememberToolMode(mode: ChosenToolMode): Promise<void> {
    await this.#store.set(this.#storeKey, mode);
  }

  /** Ollama or llama.cpp, which keep the start of a prompt, and likely serve a small model. */
  async isLocalServer(): Promise<boolean> {
    await this.#keepFactsFresh();
    return this.#facts?.kind === "ollama" || this.#facts?.kind === "llama.cpp";
  }

  async contextTokens(): Promise<number> {
    await this.#keepFactsFresh();
    return this.#contextTokens();
  }

  /** Asks afresh. It costs no tokens, takes a few seconds at most, and never rejects. */
  async askServer(): Promise<ServerFacts> {
    this.#askedAt = Date.now();
    const facts = await askServer(this.#endpoint, this.#settings.model);
    // A server that is too busy to answer has not become another kind.
    if (facts.isSilent && this.#facts?.list) return facts;
    if (facts.contextTokens !== this.#facts?.contextTokens) this.#contextLimit = Infinity;
    this.#facts = facts;
    return facts;
  }

  /** Ollama's context changes with each load. A server that may be slow is waited for only once. */
  async #keepFactsFresh(): Promise<void> {
    const { kind, error } = this.#facts ?? {};
    if (!kind || kind === "ollama" || error?.problem === "unreachable") await this.askServer();
    else if (Date.now() > this.#askedAt + FACTS_FRESH_MS) void this.askServer();
  }

  /** Ollama drops the start of a long prompt without a word, so it is never given more room. */
  #contextTokens(): number {
    const { kind, contextTokens: said, isLoaded } = this.#facts ?? {};
    const assumed = CONTEXT_TOKENS[kind === "ollama" ? "ollama" : "assumed"];
    const size = this.#settings.contextTokens ?? said ?? assumed;
    return Math.min(size, (isLoaded && said) || size, this.#contextLimit);
  }

  /** Takes the size that the error names. Failing that, takes less than was sent. */
  #shrink(fittedTo: number, request: ChatRequest, named: number | undefined): void {
    const sent = named ?? Buffer.byteLength(JSON.stringify(request)) / 4;
    const size = named && named < fittedTo ? named : Math.floor(0.75 * Math.min(fittedTo, sent));
    this.#contextLimit = Math.min(this.#contextLimit, Math.max(size, CONTEXT_TOKENS.least));
  }
}
