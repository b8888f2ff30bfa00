import { Model } from "@shellyard/agent";
import { type Db, readLabValue, writeLabValue } from "@shellyard/db";
import type { Settings } from "@shellyard/protocol";

/** The lab's model. What `auto` learns about it is kept in Postgres, for every worker. */
export function connectModel(db: Db, settings: Settings): Model {
  const options = {
    baseUrl: settings.OPENAI_BASE_URL,
    model: settings.SHELLYARD_MODEL,
    apiKey: settings.OPENAI_API_KEY,
    apiKeyCommand: settings.SHELLYARD_API_KEY_COMMAND,
    toolMode: settings.SHELLYARD_TOOL_MODE,
    contextTokens: settings.SHELLYARD_CONTEXT_TOKENS,
    maxConcurrent: settings.SHELLYARD_MODEL_CONCURRENCY,
  };
  return new Model(options, {
    async get(key) {
      const { mode } = Object(await readLabValue(db, `tool-mode ${key}`));
      return mode === "native" || mode === "json" ? mode : undefined;
    },
    set: (key, mode) => writeLabValue(db, `tool-mode ${key}`, { mode }),
  });
}
