import type { ToolMode } from "@shellyard/protocol";
import { z } from "zod";
import { jsonStyle } from "../prompting/json-style.ts";
import { nativeStyle } from "../prompting/native-style.ts";
import type { Style } from "../prompting/style.ts";
import { Endpoint, type EndpointSettings } from "./endpoint.ts";
import { ModelError, type ModelProblem, toModelError } from "./model-error.ts";
import { tryToolModes } from "./tool-mode-trial.ts";

export interface ModelSettings extends EndpointSettings {
  toolMode: ToolMode;
  /** The size of the model's context. Ollama is asked for its own; otherwise 4,096 is assumed. */
  contextTokens?: number | undefined;
}

/** Keeps the result of `auto`'s trial across restarts. A `Map` will do. */
export interface ToolModeStore {
  get(key: string): Promise<unknown> | unknown;
  set(key: string, mode: Style["name"]): unknown;
}

export type Readiness =
  { ready: true } | { ready: false; problem: ModelProblem; message: string; detail: string };

const STYLES = { native: nativeStyle, json: jsonStyle };
const DEFAULT_CONTEXT_TOKENS = 4096;
// Ollama with no models at all says `null`.
const ModelList = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });
const OllamaLoaded = z.object({
  models: z.array(z.object({ name: z.string(), context_length: z.number().optional() })),
});

/** A model on a server. Make one and share it: it holds the queue of calls. */
export class Model {
  readonly endpoint: Endpoint;
  readonly #settings: ModelSettings;
  readonly #store: ToolModeStore;
  readonly #storeKey: string;
  #style: Promise<Style> | undefined;
  #isOllama: boolean | undefined;
  #serverContextTokens: number | undefined;

  constructor(settings: ModelSettings, store: ToolModeStore = new Map()) {
    this.endpoint = new Endpoint(settings);
    this.#settings = settings;
    this.#store = store;
    this.#storeKey = `${settings.model} at ${settings.baseUrl}`;
  }

  /** A quick look, which costs no tokens. A server that has no list counts as ready. */
  async probe(): Promise<Readiness> {
    const found = await this.endpoint.lookUp("models").catch(toModelError);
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

  /**
   * Has Ollama load the model and read the fixed start of the prompt, which it keeps, so that the
   * first student does not wait. Other servers are sent nothing. Never rejects.
   */
  async warm(signal?: AbortSignal): Promise<boolean> {
    try {
      await this.#askOllama();
      if (!this.#isOllama) return false;
      const style = await this.style();
      const messages = [...style.opening, { role: "user" as const, content: "Hello." }];
      await this.endpoint.complete(
        { messages, ...style.fields(), max_tokens: 1 },
        { signal, cold: true },
      );
      return true;
    } catch {
      return false;
    }
  }

  /** The way to ask this model. Under `auto`, the first call runs the trial. */
  style(): Promise<Style> {
    this.#style ??= this.#chooseStyle().catch((error) => {
      this.#style = undefined;
      throw error;
    });
    return this.#style;
  }

  /** Under `auto`, gives up native tool calls for good. Says whether it did. */
  async abandonNativeTools(): Promise<boolean> {
    if (this.#settings.toolMode !== "auto") return false;
    this.#style = Promise.resolve(jsonStyle);
    await this.#store.set(this.#storeKey, "json");
    return true;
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
    const found = await this.endpoint.lookUp("/api/ps").catch(toModelError);
    if (found instanceof ModelError && found.problem === "unreachable") return;
    const loaded = OllamaLoaded.safeParse(found).data?.models;
    this.#isOllama = loaded !== undefined;
    this.#serverContextTokens =
      loaded?.find(({ name }) => this.#isNamed(name))?.context_length ?? this.#serverContextTokens;
  }

  async #chooseStyle(): Promise<Style> {
    if (this.#settings.toolMode !== "auto") return STYLES[this.#settings.toolMode];
    const remembered = await this.#store.get(this.#storeKey);
    if (remembered === "native" || remembered === "json") return STYLES[remembered];
    const style = await tryToolModes(this.endpoint);
    await this.#store.set(this.#storeKey, style.name);
    return style;
  }

  #isNamed(name: string): boolean {
    const { model } = this.#settings;
    return [model, `${model}:latest`, `models/${model}`].includes(name);
  }
}
