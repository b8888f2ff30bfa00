import { isDeepStrictEqual } from "node:util";
import { type Db, readLabValue, readSavedModel, writeLabValue } from "@shellyard/db";
import { Model, type ModelStore } from "@shellyard/model-client";
import type { Settings } from "@shellyard/protocol";
import { fingerprint, noteOutcome, type Outcome, readOutcome } from "./outcome.ts";
import { type SettingsInForce, settingsInForce } from "./settings.ts";

export interface Connection {
  settings: SettingsInForce;
  model: Model;
  lastOutcome(): Promise<Outcome | undefined>;
}

/** The lab's model, by the settings as they are in Postgres at the moment of asking. */
export class CurrentModel {
  readonly #db: Db;
  readonly #env: Settings;
  #last: (Connection & { of: string }) | undefined;

  constructor(db: Db, env: Settings) {
    this.#db = db;
    this.#env = env;
  }

  /** The same object until the settings change, since its model holds the queue of calls. */
  async get(): Promise<Connection> {
    const db = this.#db;
    const saved = await readSavedModel(db);
    const settings = settingsInForce(this.#env, saved);
    const of = fingerprint(settings, saved);
    if (this.#last?.of !== of || !isDeepStrictEqual(this.#last.settings, settings)) {
      const model = new Model(settings, storeIn(db, of));
      this.#last = { of, settings, model, lastOutcome: () => readOutcome(db, of) };
    }
    return this.#last;
  }
}

/** What one process learns about a model is kept in Postgres, for all the others. */
function storeIn(db: Db, of: string): ModelStore {
  return {
    get: async (key) => Object(await readLabValue(db, `tool-mode ${key}`)).mode,
    set: (key, mode) => writeLabValue(db, `tool-mode ${key}`, { mode }),
    // An answer is not lost for want of this note. The next call makes another.
    noteOutcome: (failure) => noteOutcome(db, of, failure).catch(() => {}),
  };
}
