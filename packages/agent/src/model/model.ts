import type { ToolMode } from "@shellyard/protocol";
import { z } from "zod";
import type { CallOptions, ChatRequest, Completion } from "./chat.ts";
import { Endpoint, type EndpointSettings } from "./endpoint.ts";
import { ModelError, type ModelProblem, toModelError } from "./model-error.ts";

export interface ModelSettings extends EndpointSettings {
  toolMode: ToolMode;
  /** The size of the model's context. Ollama is asked for its own; otherwise 4,096 is assumed. */
  contextTokens?: number | undefined;
}

export type ChosenToolMode = Exclude<ToolMode, "auto">;

/** Keeps the result of `auto`'s trial across restarts. A `Map` will do. */
export interface ToolModeStore {
  get(key: string): Promise<unknown> | unknown;
  set(key: string, mode: ChosenToolMode): unknown;
}

export type Readiness =
  { ready: true } | { ready: false; problem: ModelProblem; message: string; detail: string };

const DEFAULT_CONTEXT_TOKENS = 4096;
// Ollama with no models at all says `null`.
const ModelList = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });
const OllamaLoaded = z.object({
  models: z.array(z.object({ name: z.string(), context_length: z.number().optional() })),
});

/** A model on a server. Make one and share it: it holds the queue of calls. */
export class Model {
  readonly #endpoint: Endpoint;
  readonly #settings: ModelSettings;
  readonly #store: ToolModeStore;
  readonly #storeKey: string;
  #isOllama: boolean | undefined;
  #serverContextTokens: number | undefined;

  constructor(settings: ModelSettings, store: ToolModeStore = new Map()) {
    this.#endpoint = new Endpoint(settings);
    this.#settings = settings;
    this.#store = store;
    this.#storeKey = `${settings.model} at ${settings.baseUrl}`;
  }

  /** A quick look, which costs no tokens. A server that has no list counts as ready. */
  async probe(): Promise<Readiness> {
    const found = await this.#endpoint.lookUp("models").catch(toModelError);
    const list = ModelList.safeParse(found).data;
    const names = list && (list.data ?? []).map(({ id }) => id);
    let error: ModelError | undefined;
    if (names && !names.some((name) => this.#isNamed(name))) {
      error = new ModelError("unknown-model", `It has: ${names.join(", ") || "no models"}.`);
    } else if (found instanceof ModelError && /unreachable|key/.test(found.problem)) {
      error = found;
    }
    if (!error) return { ready: true };
    return { ready: false, problem: error.problem, message: error.message, detail: error.detail };
  }

  /** Rejects with a `ModelError`, or with the signal's reason. */
  complete(request: ChatRequest, options?: CallOptions): Promise<Completion> {
    return this.#endpoint.complete(request, options);
  }

  lookUp(path: string): Promise<unknown> {
    return this.#endpoint.lookUp(path);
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
    await this.#askOllama();
    return this.#isOllama === true;
  }

  /** Ollama drops the start of a prompt that is too long without a word, so its size wins. */
  async contextTokens(): Promise<number> {
    if (this.#isOllama !== false) await this.#askOllama();
    const known = [this.#settings.contextTokens, this.#serverContextTokens].filter(
      (size) => size !== undefined,
    );
    return known.length > 0 ? Math.min(...known) : DEFAULT_CONTEXT_TOKENS;
  }

  async #askOllama(): Promise<void> {
    const found = await this.#endpoint.lookUp("/api/ps").catch(toModelError);
    if (found instanceof ModelError && found.problem === "unreachable") return;
    const loaded = OllamaLoaded.safeParse(found).data?.models;
    this.#isOllama = loaded !== undefined;
    this.#serverContextTokens =
      loaded?.find(({ name }) => this.#isNamed(name))?.context_length ?? this.#serverContextTokens;
  }

  #isNamed(name: string): boolean {
    const { model } = this.#settings;
    return [model, `${model}:latest`, `models/${model}`].includes(name);
  }
}
