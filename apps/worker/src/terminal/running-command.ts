import { saveRunningCommands } from "@shellyard/db";
import { FIRST_TERMINAL } from "@shellyard/protocol";
import type { RunningCommand, Terminal } from "@shellyard/sandbox";
import type { SessionContext } from "../session-context/session-context.ts";

type Running = RunningCommand & { terminal?: number | undefined };

/** How the log says which terminal a command was typed in. */
export function typedIn({ number }: Terminal): { terminal?: number } {
  return number === FIRST_TERMINAL ? {} : { terminal: number };
}

/**
 * Keeps the commands that the student has running in the session's row. However the session then
 * loses its sandbox, even with its worker dead, the history lists them as cut short.
 */
export class RunningCommandNote {
  readonly #context: SessionContext;
  /** The commands that the row holds. Undefined after a write that failed. */
  #stored: Running[] | undefined;

  constructor(context: SessionContext) {
    this.#context = context;
    this.#stored = context.session.runningCommands ?? [];
  }

  /** Stores the commands that are running, if they are not those that are stored. */
  async update(): Promise<void> {
    const running = this.#running();
    const begun = running.filter((one) => !this.#stored?.some((other) => isSame(one, other)));
    if (begun.length === 0 && running.length === this.#stored?.length) return;
    // Tell undo about these commands now, since it cannot find them out once the sandbox is lost.
    const noted = begun.map(({ command, cwd }) =>
      this.#context.changes.noteStudentAction({ command, cwd }),
    );
    await Promise.all([this.#store(running), ...noted]);
  }

  /** As `update`, and with all the output so far. */
  async updateFully(): Promise<void> {
    const running = this.#running();
    if (running.length > 0 || this.#stored?.length !== 0) await this.#store(running);
  }

  /** The command of one terminal has ended. */
  async clear(terminal: Terminal): Promise<void> {
    const ended = typedIn(terminal).terminal;
    const others = this.#stored?.filter((running) => running.terminal !== ended);
    if (!others || others.length !== this.#stored?.length) await this.#store(others ?? []);
  }

  #running(): Running[] {
    return this.#context.sandbox.terminals.all.flatMap((terminal) => {
      const { running } = terminal;
      return running ? { ...running, ...typedIn(terminal) } : [];
    });
  }

  async #store(running: Running[]): Promise<void> {
    const { services, journal } = this.#context;
    this.#stored = running;
    try {
      await journal.inOrder(() => saveRunningCommands(services.db, journal.lease, running));
    } catch (error) {
      this.#stored = undefined;
      throw error;
    }
  }
}

function isSame(one: Running, other: Running): boolean {
  return one.command === other.command && one.terminal === other.terminal;
}
