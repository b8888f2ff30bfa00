import { exec } from "node:child_process";
import { promisify } from "node:util";
import { ModelError } from "./model-error.ts";

const KEEP_MS = 5 * 60_000;
const TIME_LIMIT_MS = 15_000;

/** A short-lived key, printed by a command that the administrator has configured. */
export class KeyCommand {
  /** The key that was last printed, so that it can be kept out of errors. */
  latest = "";
  readonly #command: string;
  #cached: { key: Promise<string>; until: number } | undefined;

  constructor(command: string) {
    this.#command = command;
  }

  key(): Promise<string> {
    if (!this.#cached || Date.now() > this.#cached.until) {
      this.#cached = { key: this.#fetch(), until: Date.now() + KEEP_MS };
    }
    return this.#cached.key;
  }

  forget(): void {
    this.#cached = undefined;
  }

  async #fetch(): Promise<string> {
    // A failed command's output may hold the key, so none of it is passed on.
    const ran = await promisify(exec)(this.#command, { timeout: TIME_LIMIT_MS }).catch(() => {});
    this.latest = ran?.stdout.trim() ?? "";
    if (/^\S+$/.test(this.latest)) return this.latest;
    this.forget();
    throw new ModelError("key-command", "It must print the key alone and exit 0 within 15 s.");
  }
}
