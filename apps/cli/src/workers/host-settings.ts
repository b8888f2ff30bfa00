import { lookup } from "node:dns/promises";
import { readFile } from "node:fs/promises";
import { listWorkers, readSavedModel } from "@shellyard/db";
import { settingsInForce } from "@shellyard/models";
import { readSettings, requireSetting, type Settings } from "@shellyard/protocol";
import manifest from "../../../../package.json" with { type: "json" };
import { note } from "../host/progress.ts";
import { inLab } from "../start/in-lab.ts";
import { envFile } from "./env-text.ts";
import { modelForHost } from "./host-model.ts";

/** What should be alike on every host. Its size, its engine and its images are a host's own. */
const SHARED = [
  "SHELLYARD_LOG_LEVEL",
  "SHELLYARD_RUNTIME",
  "SHELLYARD_IDLE_SECONDS",
  "SHELLYARD_APPROVAL_SECONDS",
  "SHELLYARD_SUBNET",
  "OPENAI_BASE_URL",
  "OPENAI_API_KEY",
  "SHELLYARD_API_KEY_COMMAND",
  "SHELLYARD_MODEL",
  "SHELLYARD_TOOL_MODE",
  "SHELLYARD_CONTEXT_TOKENS",
  "SHELLYARD_MODEL_CONCURRENCY",
  "SHELLYARD_MODEL_WAIT_SECONDS",
  "SHELLYARD_MONITOR",
];

/** The `.env` of a host that runs compose.worker.yaml as the worker `name`. */
export async function hostSettings(name: string, { again }: { again?: boolean }): Promise<string> {
  // An empty value would count as unset, and pass.
  const settings = readSettings({ ...process.env, SHELLYARD_WORKER_NAME: name || " " });
  const connections = await connectionSettings(settings);
  const [workers, saved] = await inLab((db) => Promise.all([listWorkers(db), readSavedModel(db)]));
  if (!again && workers.some((worker) => worker.name === name)) {
    throw new Error(
      `The lab already has a worker named "${name}". Choose another name, or add --again if this is for the same host.`,
    );
  }
  const model = await modelForHost(settingsInForce(settings, saved), ollamaRuns);
  if (model.warning) note(model.warning);

  const comments = [
    `The .env of the worker ${name}, for a clone of Shellyard ${manifest.version}.`,
    "It opens all of the lab's data. Let nobody else read it.",
  ];
  return envFile(comments, {
    COMPOSE_FILE: "compose.worker.yaml",
    SHELLYARD_WORKER_NAME: name,
    ...connections,
    SHELLYARD_SECRET: requireSetting(settings, "SHELLYARD_SECRET"),
    ...Object.fromEntries(SHARED.map((setting) => [setting, process.env[setting]])),
    ...model.settings,
  });
}

async function connectionSettings(settings: Settings): Promise<Record<string, string>> {
  const { SHELLYARD_MAIN_HOST, DATABASE_URL, REDIS_URL } = settings;
  const authority = DATABASE_URL && new URL(DATABASE_URL).searchParams.get("sslrootcert");
  if (!SHELLYARD_MAIN_HOST || !authority || !REDIS_URL) {
    throw new Error(
      "This lab does not offer Postgres and Redis to other hosts. In .env, set SHELLYARD_MAIN_HOST " +
        "and add compose.main-host.yaml to COMPOSE_FILE. Then run `docker compose up --detach --wait`, " +
        "and this command as `docker compose run --rm -T setup workers env NAME`.",
    );
  }
  return {
    SHELLYARD_MAIN_HOST,
    SHELLYARD_POSTGRES_PORT: `${settings.SHELLYARD_POSTGRES_PORT}`,
    SHELLYARD_REDIS_PORT: `${settings.SHELLYARD_REDIS_PORT}`,
    SHELLYARD_POSTGRES_PASSWORD: new URL(DATABASE_URL).password,
    SHELLYARD_REDIS_PASSWORD: new URL(REDIS_URL).password,
    SHELLYARD_CA: await readFile(authority, "base64"),
  };
}

/** Compose's DNS knows a service only while it runs. */
function ollamaRuns(): Promise<boolean> {
  return lookup("ollama").then(Boolean, () => false);
}
