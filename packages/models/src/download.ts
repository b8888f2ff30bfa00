import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { ModelSettings } from "@shellyard/model-client";
import { serverRoot } from "@shellyard/protocol";
import { z } from "zod";
import { INSTALL_OLLAMA } from "./ollama.ts";
import { quoteServer } from "./quote-server.ts";

export interface DownloadProgress {
  /** Ollama's words for the present stage. */
  status: string;
  completedBytes: number;
  /** Of the parts that have been announced so far. */
  totalBytes: number;
}

const EXPLANATIONS = {
  unreachable: "Ollama stopped answering. Start it and try again; the download will resume.",
  offline: "Ollama cannot reach its registry. Check the network; the download will resume.",
  "disk-full": "The disk that holds Ollama's models is full. Free some space and try again.",
  "unknown-model": "There is no model of that name. Look it up at https://ollama.com/library.",
  outdated: `That model needs a newer Ollama. To update it, ${INSTALL_OLLAMA}.`,
  other: "Ollama could not download the model.",
} as const;
type Problem = keyof typeof EXPLANATIONS;

/** Ollama reports a failure only as text. The first pattern that fits wins. */
const SYMPTOMS: [RegExp, Problem][] = [
  [/no space left|not enough space|disk quota/i, "disk-full"],
  [/newer version/i, "outdated"],
  [/file does not exist|invalid model name|manifest.*not found/i, "unknown-model"],
  [/dial tcp|no such host|timeout|max retries|connection re|unreachable|EOF/i, "offline"],
];

const Line = z.object({
  status: z.string().default(""),
  error: z.string().optional(),
  digest: z.string().optional(),
  completed: z.number().default(0),
  total: z.number().default(0),
});

export class DownloadError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem, detail?: string) {
    super(detail ? `${EXPLANATIONS[problem]} (${detail})` : EXPLANATIONS[problem]);
    this.name = "DownloadError";
    this.problem = problem;
  }
}

/** Has Ollama download the model. Throws a `DownloadError`, or the signal's reason. */
export async function* downloadModel(
  settings: Pick<ModelSettings, "baseUrl" | "model" | "apiKey">,
  signal?: AbortSignal,
): AsyncGenerator<DownloadProgress> {
  const parts = new Map<string, z.infer<typeof Line>>();
  const sum = (field: "completed" | "total") =>
    parts.values().reduce((bytes, part) => bytes + part[field], 0);
  try {
    for await (const line of pull(settings, signal)) {
      if (line.error) throw fromOllama(quoteServer(line.error, settings.apiKey));
      if (line.digest) parts.set(line.digest, line);
      yield { status: line.status, completedBytes: sum("completed"), totalBytes: sum("total") };
      if (line.status === "success") return;
    }
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof DownloadError) throw error;
  }
  // The connection failed, or ended without Ollama's word of success.
  throw new DownloadError("unreachable");
}

async function* pull(
  { baseUrl, model, apiKey }: Pick<ModelSettings, "baseUrl" | "model" | "apiKey">,
  signal?: AbortSignal,
): AsyncGenerator<z.infer<typeof Line>> {
  const response = await fetch(`${serverRoot(baseUrl)}/api/pull`, {
    method: "POST",
    headers: apiKey ? { authorization: `Bearer ${apiKey}` } : {},
    body: JSON.stringify({ model }),
    signal,
  });
  if (!response.ok || !response.body) {
    const said = Line.safeParse(await response.json().catch(() => undefined)).data?.error;
    throw fromOllama(quoteServer(said ?? `HTTP ${response.status}`, apiKey));
  }
  const input = Readable.from(response.body);
  try {
    for await (const text of createInterface({ input }))
      if (text) yield Line.parse(JSON.parse(text));
  } finally {
    // Ollama stops downloading when its client goes.
    input.destroy();
  }
}

function fromOllama(error: string): DownloadError {
  const problem = SYMPTOMS.find(([pattern]) => pattern.test(error))?.[1] ?? "other";
  return new DownloadError(problem, error);
}
