import { serverRoot } from "@shellyard/protocol";
import { z } from "zod";
import type { Endpoint } from "./endpoint.ts";
import { ModelError } from "./model-error.ts";

/** What a server says about itself and the model, at no cost in tokens. Many say nothing. */
export interface ServerFacts {
  kind: "ollama" | "ollama-cloud" | "llama.cpp" | "other";
  /** Why it gave no list of models. Chat may work all the same. */
  error?: ModelError | undefined;
  /** Its list of models, the address under which that was found, and whether it has ours. */
  list?: { baseUrl: string; names: string[]; hasModel: boolean } | undefined;
  contextTokens?: number | undefined;
  /** Whether Ollama has the model in memory. */
  isLoaded?: boolean;
  /** It was down or too slow to say what it is. */
  isSilent?: boolean;
}

const SIZE_FIELD = /^(n_ctx|max_model_len|(max_)?context_(length|window)|max_input_tokens)$/;
const Listed = z.array(z.looseObject({ id: z.string() }));
// Ollama with no models at all says `null`, and Together gives the list alone.
const List = Listed.or(z.object({ data: Listed.nullable() }).transform(({ data }) => data ?? []));
const Loaded = z.object({ models: z.array(z.looseObject({ name: z.string() })) });

export async function askServer(endpoint: Endpoint, model: string): Promise<ServerFacts> {
  const { baseUrls } = endpoint;
  const root = serverRoot(baseUrls[0] ?? "");
  const [running, ...answers] = await Promise.all(
    [`${root}/api/ps`, ...baseUrls.map((url) => `${url}/models`)].map((at) => endpoint.lookUp(at)),
  );
  const spellings = [model, `${model}:latest`, `models/${model}`].map((name) => name.toLowerCase());
  const isOurs = (name: string): boolean => spellings.includes(name.toLowerCase());
  const lists = answers.map((answer) => List.safeParse(answer).data);
  const models = lists.find(Boolean);
  // llama.cpp serves its one model under any name.
  const llama = models?.find(({ owned_by, meta }) => owned_by === "llamacpp" || sizeIn(meta));
  const entry = models?.find(({ id }) => isOurs(id)) ?? llama;
  const baseUrl = baseUrls[lists.indexOf(models)] ?? "";
  const list = models && { baseUrl, names: models.map(({ id }) => id), hasModel: Boolean(entry) };
  if (list) endpoint.baseUrls = [...new Set([baseUrl, ...endpoint.baseUrls])];

  const loaded = Loaded.safeParse(running).data?.models;
  if (!loaded) {
    const error = list ? undefined : answers.find((answer) => answer instanceof ModelError);
    const contextTokens = sizeIn(entry?.meta) ?? sizeIn(entry);
    const isSilent = !list || running === undefined;
    return { kind: llama ? "llama.cpp" : "other", list, error, contextTokens, isSilent };
  }
  if (/[:-]cloud$/.test(model)) return { kind: "ollama-cloud", list };
  const ours = loaded.find(({ name }) => isOurs(name));
  if (ours) return { kind: "ollama", list, isLoaded: true, contextTokens: sizeIn(ours) };
  const { parameters } = Object(await endpoint.lookUp(`${root}/api/show`, { model }));
  const contextTokens = Number(/num_ctx\s+(\d+)/.exec(parameters)?.[1]) || undefined;
  return { kind: "ollama", list, isLoaded: false, contextTokens };
}

function sizeIn(fields: unknown): number | undefined {
  const sizes = Object.entries(Object(fields)).filter(([name]) => SIZE_FIELD.test(name));
  return sizes.map(([, size]) => Number(size)).find((size) => size > 0);
}
