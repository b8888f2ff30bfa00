import { setTimeout as sleep } from "node:timers/promises";
import {
  type Connection,
  type CurrentModel,
  isWorthTrying,
  readiness,
  type ServerFacts,
  tryToolCall,
} from "@shellyard/models";
import type { ModelReadiness } from "@shellyard/protocol";
import type { Lab } from "./lab.ts";

const FRESH_MS = 5_000;
/** How long a reply waits for a trial request, which then goes on without it. */
const WAIT_MS = 3_000;

/** Asks the model's server how it is, at most once in a few seconds however many students ask. */
export class ModelStatus {
  readonly #current: CurrentModel;
  readonly #api: Pick<Lab, "closing" | "report">;
  #asked: { of: Connection; until: number; facts: Promise<ServerFacts> } | undefined;
  readonly #trying = new Map<Connection, Promise<unknown>>();

  constructor(current: CurrentModel, api: Pick<Lab, "closing" | "report">) {
    this.#current = current;
    this.#api = api;
  }

  connection(): Promise<Connection> {
    return this.#current.get();
  }

  /** With `mayTry`, sends a small trial request if it is not yet known whether the model works. */
  async readiness({ mayTry }: { mayTry: boolean }): Promise<ModelReadiness> {
    const connection = await this.#current.get();
    const { model, lastOutcome } = connection;
    const facts = await this.#facts(connection);
    if (mayTry && isWorthTrying(facts, await lastOutcome(), await model.toolMode())) {
      await Promise.race([this.#try(connection), sleep(WAIT_MS, undefined, { ref: false })]);
    }
    return readiness(facts, await lastOutcome());
  }

  #facts(of: Connection): Promise<ServerFacts> {
    if (this.#asked?.of !== of || Date.now() > this.#asked.until) {
      this.#asked = { of, until: Date.now() + FRESH_MS, facts: of.model.askServer() };
    }
    return this.#asked.facts;
  }

  #try(connection: Connection): Promise<unknown> {
    const { closing, report } = this.#api;
    const trying =
      this.#trying.get(connection) ??
      tryToolCall(connection.model, connection.settings, closing)
        .catch((error) => closing.aborted || report(error))
        .finally(() => this.#trying.delete(connection));
    this.#trying.set(connection, trying);
    return trying;
  }
}
