import { saveRunningCommand } from "@shellyard/db";
import type { RunningCommand } from "@shellyard/sandbox";
import type { Desk } from "../sessions/desk.ts";

/**
 * Keeps the command that the student has running in the session's row. However the session then
 * loses its sandbox, even with its worker dead, the history lists that command as cut short.
 */
export class RunningCommandNote {
  readonly #desk: Desk;
  /** The command that the row holds. Undefined after a write that failed. */
  #stored: string | null | undefined;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#stored = desk.session.runningCommand?.command ?? null;
  }

  /** Stores the command that is running, if it is not the one that is stored. */
  async update(): Promise<void> {
    const { running = null } = this.#desk.sandbox.terminal;
    if ((running?.command ?? null) === this.#stored) return;
    // Should the sandbox be lost, undo could not ask it what the student had running.
    const heard =
      running && this.#desk.changes.hear({ command: running.command, cwd: running.cwd });
    await Promise.all([this.#store(running), heard]);
  }

  /** As `update`, and with all the output so far. */
  async updateFully(): Promise<void> {
    const { running } = this.#desk.sandbox.terminal;
    await (running ? this.#store(running) : this.clear());
  }

  async clear(): Promise<void> {
    if (this.#stored !== null) await this.#store(null);
  }

  async #store(running: RunningCommand | null): Promise<void> {
    const { services, journal } = this.#desk;
    this.#stored = running?.command ?? null;
    try {
      await journal.write(() => saveRunningCommand(services.db, journal.lease, running));
    } catch (error) {
      this.#stored = undefined;
      throw error;
    }
  }
}
