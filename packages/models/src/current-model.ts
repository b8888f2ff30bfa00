import { isDeepStrictEqual } from "node:util";
import { Model, type ToolModeStore } from "@shellyard/agent";
import { type Db, readLabValue, readSavedModel, writeLabValue } from "@shellyard/db";
import type { Settings } from "@shellyard/protocol";
import { type SettingsInForce, settingsInForce } from "./settings.ts";

interface Connection {
  settings: SettingsInForce;
  model: Model;
}

/** The lab's model, by the settings as they are in Postgres at the moment of asking. */
export class CurrentModel {
  readonly #db: Db;
  readonly #env: Settings;
  #last: Connection | undefined;

  constructor(db: Db, env: Settings) {
    this.#db = db;
    this.#env = env;
  }

  /** The same object until the settings change, since its model holds the queue of calls. */
  async get(): Promise<Connection> {
    const settings = settingsInForce(this.#env, await readSavedModel(this.#db));
    if (!this.#last || !isDeepStrictEqual(this.#last.settings, settings)) {
      this.#last = { settings, model: new Model(settings, toolModesIn(this.#db)) };
    }
    return this.#last;
  }
}

/** What `auto` learns about a model is kept in Postgres, for every worker. */
function toolModesIn(db: Db): ToolModeStore {
  return {
    get: async (key) => Object(await readLabValue(db, `tool-mode ${key}`)).mode,
    set: (key, mode) => writeLabValue(db, `tool-mode ${key}`, { mode }),
  };
}
