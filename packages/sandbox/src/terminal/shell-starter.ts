import { setTimeout as sleep } from "node:timers/promises";
import type { ShellControl } from "./shell-control.ts";
import type { TerminalChannel } from "./terminal-channel.ts";

const RETRY_MS = 250;
const MAX_RETRY_MS = 10_000;

/** Starts shells, and keeps trying while the sandbox has no process to spare. */
export class ShellStarter {
  readonly #channel: TerminalChannel;
  readonly #control: ShellControl;
  /** Counts the starts, so that one that is still being tried gives way to a later one. */
  #generation = 0;

  constructor(channel: TerminalChannel, control: ShellControl) {
    this.#channel = channel;
    this.#control = control;
  }

  /**
   * Resolves at the first prompt, or after a while without one. `failures` counts the shells in a
   * row that ended before their prompt: after any, ~/.bashrc is the likely cause and is skipped.
   */
  async start(failures = 0): Promise<void> {
    const prompt = this.#control.nextMark(({ kind }) => kind === "prompt");
    void this.#open(++this.#generation, failures);
    await prompt;
  }

  async #open(generation: number, failures: number): Promise<void> {
    if (failures > 1) await pause(Math.min(RETRY_MS * 2 ** failures, MAX_RETRY_MS));
    while (generation === this.#generation && this.#channel.isOpen) {
      try {
        await this.#channel.request("open-shell", {
          path: this.#control.cwd,
          read_bashrc: failures === 0,
        });
        return;
      } catch {
        await pause(RETRY_MS);
      }
    }
  }
}

function pause(ms: number): Promise<void> {
  return sleep(ms, undefined, { ref: false });
}
