import { exec } from "node:child_process";
import { promisify } from "node:util";
import { ModelError } from "./model-error.ts";

const KEEP_MS = 5 * 60_000;
const TIME_LIMIT_MS = 15_000;

/** A short-lived key, printed by a command that the administrator has configured. */
export class KeyCommand {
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
    const key = await promisify(exec)(this.#command, { timeout: TIME_LIMIT_MS }).then(
      ({ stdout }) => stdout.trim(),
      () => "",
    );
    if (/^\S+$/.test(key)) return key;
    this.forget();
    throw new ModelError("key-command", "It must print the key alone and exit 0 within 15 s.");
  }
}
