import { FIRST_TERMINAL, SHELL_ENDED, TERMINAL_CLOSED } from "@shellyard/protocol";
import { ApiError, type Lab, read, terminalUrl } from "../api/client.ts";
import { openSession, SESSION_ENDED } from "../api/course.ts";
import { Outage } from "../api/outage.ts";
import type { WorkspaceFlags } from "../shared/flags.ts";
import { remark } from "../terminal/output.ts";
import { enterRawMode, exitBy } from "../terminal/raw-mode.ts";
import { Connection, type ConnectionListener } from "./connection.ts";
import { DetachKeys } from "./detach-keys.ts";
import { Display } from "./display.ts";

const CTRL_C = 0x03;
const HINT = "Ctrl-] detaches, and leaves the shell running.";
const EXITED = "The shell has ended. Your files are kept.";
const CLOSED = "The terminal was closed.";
const ENDINGS: Record<number, string> = {
  [TERMINAL_CLOSED.suspended]:
    "The sandbox was put away. `shellyard shell` wakes it, files and all.",
  [TERMINAL_CLOSED.ended]: SESSION_ENDED,
  [TERMINAL_CLOSED.forbidden]:
    "Your login has ended, you are no longer in the course, or an exam of yours has begun.",
  [TERMINAL_CLOSED.closed]: CLOSED,
};

export interface ShellFlags extends WorkspaceFlags {
  new?: boolean;
  terminal?: string;
}

export async function shell(flags: ShellFlags): Promise<void> {
  const { lab, session, title } = await openSession(flags);
  remark(session.state === "ready" ? `${title}.` : `${title}. Starting your sandbox…`);
  const number = await chooseTerminal(lab, session.id, flags);
  if (flags.new) remark(`This is terminal ${number}.`);
  remark(await new Attachment(lab, session.id, number).run());
}

async function chooseTerminal(lab: Lab, id: string, flags: ShellFlags): Promise<number> {
  const { terminals } = lab.api.sessions[":id"];
  if (flags.new) return (await read(terminals.$post({ param: { id } }))).number;
  if (flags.terminal === undefined) return FIRST_TERMINAL;
  const numbers = (await read(terminals.$get({ param: { id } }))).items.map(({ number }) => number);
  const chosen = numbers.find((number) => String(number) === flags.terminal);
  if (chosen !== undefined) return chosen;
  throw new Error(
    `There is no such terminal. Choose ${numbers.join(", ")}, or open one with --new.`,
  );
}

function detached(number: number): string {
  const option = number === FIRST_TERMINAL ? "" : ` --terminal ${number}`;
  return `Detached. \`shellyard shell${option}\` brings you back.`;
}

/** Joins this process's terminal, or its pipes, to a session's shell. */
class Attachment implements ConnectionListener {
  readonly #lab: Lab;
  readonly #sessionId: string;
  readonly #number: number;
  readonly #display = new Display(process.stdout);
  readonly #outage = new Outage();
  /** Aborted on leaving. Its reason is the message to print. */
  readonly #leaving = new AbortController();
  readonly #firstScreen = Promise.withResolvers<void>();
  #typedAhead: Uint8Array[] | undefined = [];
  #connection: Connection | undefined;

  constructor(lab: Lab, sessionId: string, number: number) {
    this.#number = number;
    this.#lab = lab;
    this.#sessionId = sessionId;
  }

  /** Returns the message to print once the user's terminal has been restored. */
  async run(): Promise<string> {
    const { stdin, stdout } = process;
    const { signal } = this.#leaving;
    process.on("SIGINT", exitBy);
    stdout.on("resize", () => this.#connection?.resize());
    using held = new DisposableStack();
    held.defer(() => stdin.destroy());
    held.use(enterRawMode(() => this.#display.tidy()));
    if (stdin.isTTY) this.#passKeys();
    // It fails only by being cut short when the shell ends first.
    else this.#passScript().catch(() => {});

    await this.#stayConnected(signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    return signal.reason;
  }

  onOutput(bytes: Buffer, onDrawn: () => void): void {
    // The lab starts another shell at once, but whoever typed `exit` means to leave.
    const end = bytes.indexOf(SHELL_ENDED);
    this.#display.draw(end < 0 ? bytes : bytes.subarray(0, end), onDrawn);
    if (end >= 0) this.#leaving.abort(EXITED);
  }

  onAttached(): void {
    this.#outage.end();
    this.#firstScreen.resolve();
    for (const keys of this.#typedAhead ?? []) void this.#connection?.type(keys);
    this.#typedAhead = undefined;
    if (process.stdin.isTTY) this.#display.hint(HINT);
  }

  async #stayConnected(signal: AbortSignal): Promise<never> {
    const url = terminalUrl(this.#lab, this.#sessionId, this.#number);
    for (;;) {
      this.#connection = new Connection(this.#lab, url, this, signal);
      const code = await this.#connection.closed;
      signal.throwIfAborted();
      if (ENDINGS[code]) throw new Error(ENDINGS[code]);
      if (!process.stdin.isTTY)
        throw new Error("The connection broke. Some input may not have run.");
      if (!this.#outage.ongoing) {
        this.#display.tidy();
        remark("Connection lost. Trying again… Ctrl-] gives up.");
      }
      await this.#outage.wait(await this.#obstacle(signal), signal);
    }
  }

  /** Asks the API why the terminal cannot be opened, since a refused WebSocket gives no reason. */
  async #obstacle(signal: AbortSignal): Promise<unknown> {
    const param = { id: this.#sessionId };
    try {
      const session = this.#lab.api.sessions[":id"];
      const { state } = await read(session.$get({ param }, { init: { signal } }));
      if (state === "ended") return new ApiError("conflict", SESSION_ENDED);
      const { items } = await read(session.terminals.$get({ param }, { init: { signal } }));
      const isOpen = items.some(({ number }) => number === this.#number);
      return isOpen ? undefined : new ApiError("conflict", CLOSED);
    } catch (error) {
      return error;
    }
  }

  /**
   * Keys are held until the first screen is drawn. After that, keys typed while disconnected are
   * dropped.
   */
  #passKeys(): void {
    const keys = new DetachKeys();
    const detach = (): void => this.#leaving.abort(detached(this.#number));
    process.stdin.on("end", detach).on("data", (pressed: Buffer) => {
      const { typed, detaches } = keys.read(pressed);
      if (this.#typedAhead) this.#typedAhead.push(typed);
      else void this.#connection?.type(typed);
      // Before the shell is attached, Ctrl-C interrupts this program.
      if (detaches || (this.#typedAhead && typed.includes(CTRL_C))) detach();
    });
  }

  /** Piped commands run to their end before the shell reaches the `exit` that follows them. */
  async #passScript(): Promise<void> {
    await this.#firstScreen.promise;
    for await (const chunk of process.stdin) await this.#connection?.type(chunk);
    await this.#connection?.type(Buffer.from("\nexit\n"));
  }
}
