import type { SavedModel } from "@shellyard/db";
import { openKey, sealKey } from "@shellyard/db";
import type { ModelSettings } from "@shellyard/model-client";
import {
  LabError,
  type ModelChange,
  type ModelSettingsView,
  type Settings,
} from "@shellyard/protocol";

/** These hold the key in the clear. */
export type SettingsInForce = ModelSettings & Pick<ModelSettingsView, "source" | "key">;

/** What was saved on the Model page, or failing that, what the environment says. */
export function settingsInForce(env: Settings, saved: SavedModel | undefined): SettingsInForce {
  const waitMs = (env.SHELLYARD_MODEL_WAIT_SECONDS ?? 0) * 1_000;
  return {
    source: saved ? "page" : "environment",
    baseUrl: saved?.baseUrl ?? env.OPENAI_BASE_URL,
    model: saved?.model ?? env.SHELLYARD_MODEL,
    toolMode: saved?.toolMode ?? env.SHELLYARD_TOOL_MODE,
    contextTokens: env.SHELLYARD_CONTEXT_TOKENS,
    maxConcurrent: env.SHELLYARD_MODEL_CONCURRENCY,
    ...(waitMs > 0 && { patience: { firstTokenMs: waitMs, betweenTokensMs: waitMs } }),
    ...keyInForce(env, saved),
  };
}

/** What there is to save after a change. A key never follows the settings to another endpoint. */
export function applyChange(
  env: Settings,
  saved: SavedModel | undefined,
  { apiKey, ...change }: ModelChange,
): SavedModel {
  const choice = { ...change, baseUrl: canonical(change.baseUrl) };
  if (apiKey) {
    if (!env.SHELLYARD_SECRET) {
      throw new LabError("conflict", "A key can be saved only once SHELLYARD_SECRET is set.");
    }
    return { ...choice, sealedKey: sealKey(apiKey, choice.baseUrl, env.SHELLYARD_SECRET) };
  }
  if (apiKey === null || !saved?.sealedKey) return choice;
  if (saved.baseUrl === choice.baseUrl) return { ...choice, sealedKey: saved.sealedKey };
  throw new LabError(
    "invalid",
    "The saved key is for the old endpoint. Enter the key again, or remove it.",
  );
}

function keyInForce(
  env: Settings,
  saved: SavedModel | undefined,
): Pick<SettingsInForce, "key" | "apiKey" | "apiKeyCommand"> {
  if (saved?.sealedKey) {
    const apiKey = openKey(saved.sealedKey, saved.baseUrl, env.SHELLYARD_SECRET ?? "");
    return apiKey ? { key: "saved", apiKey } : { key: "unreadable" };
  }
  const { OPENAI_API_KEY: apiKey, SHELLYARD_API_KEY_COMMAND: apiKeyCommand } = env;
  const isItsEndpoint = !saved || saved.baseUrl === canonical(env.OPENAI_BASE_URL);
  return isItsEndpoint && (apiKey || apiKeyCommand)
    ? { key: "environment", apiKey, apiKeyCommand }
    : { key: "none" };
}

function canonical(baseUrl: string): string {
  return new URL(baseUrl).href.replace(/\/+$/, "");
}
