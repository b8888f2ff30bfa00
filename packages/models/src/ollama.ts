import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const DEFAULT_PORT = "11434";
const START_MS = 30_000;
const LAB_SETTING = /^(SHELLYARD_|OPENAI_|DATABASE_URL$|REDIS_URL$)/;

/** How to install Ollama, which is also how to update it. */
export const INSTALL_OLLAMA =
  process.platform === "linux"
    ? "run `curl -fsSL https://ollama.com/install.sh | sh`"
    : "get it from https://ollama.com/download";

export function isOnThisMachine(baseUrl: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(baseUrl).hostname);
}

/** Ollama passes the requests for such a model on to its makers. */
export function isCloudModel(model: string): boolean {
  return /[:-]cloud$/.test(model);
}

/** Whether an Ollama started on this machine would answer at this address. */
export function isOllamasAddress(baseUrl: string): boolean {
  const port = /:(\d+)\/?$/.exec(process.env.OLLAMA_HOST ?? "")?.[1] ?? DEFAULT_PORT;
  return isOnThisMachine(baseUrl) && new URL(baseUrl).port === port;
}

export function isOllamaInstalled(): Promise<boolean> {
  return promisify(execFile)("ollama", ["--help"], { timeout: 10_000 }).then(
    () => true,
    (error: NodeJS.ErrnoException) => error.code !== "ENOENT",
  );
}

/** Starts `ollama serve`, which outlives this process, and waits until it answers at `baseUrl`. */
export async function startOllama(baseUrl: string): Promise<{ pid: number | undefined }> {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !LAB_SETTING.test(name)),
  );
  const server = spawn("ollama", ["serve"], { detached: true, stdio: "ignore", env });
  await once(server, "spawn");
  server.unref();
  const signal = AbortSignal.timeout(START_MS);
  while (server.exitCode === null && !signal.aborted) {
    const response = await fetch(new URL("/api/version", baseUrl), { signal }).catch(() => {});
    if (response?.ok) return { pid: server.pid };
    await sleep(100);
  }
  server.kill();
  throw new Error("Ollama did not start. Run `ollama serve` to see why.");
}
