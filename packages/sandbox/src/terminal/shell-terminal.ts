import { EventEmitter } from "node:events";
import { posix } from "node:path";
import { FIRST_TERMINAL, LIMITS, SHELL_ENDED, WORKSPACE } from "@shellyard/protocol";
import type { Channel } from "../channel/channel.ts";
import type { TerminalState } from "../channel/messages.ts";
import { checkPath, checkText } from "../operations/files.ts";
import { KIB } from "../shared/limits.ts";
import type {
  RunningCommand,
  Screen,
  Terminal,
  TerminalEvents,
  TerminalSize,
  TypedCommand,
} from "../shared/types.ts";
import { CommandLog } from "./command-log.ts";
import { HeadlessScreen } from "./headless-screen.ts";
import { MarkParser } from "./marks.ts";
import { Pacer } from "./pacer.ts";
import { ShellControl } from "./shell-control.ts";
import { ShellStarter } from "./shell-starter.ts";
import { type TerminalChannel, terminalChannel } from "./terminal-channel.ts";

/** Well under the supervisor's window, and far above a keystroke's echo. */
const ACKNOWLEDGE_BYTES = 8 * KIB;
const ACKNOWLEDGE_BUSY_MS = 20;
const MAX_UNREPORTED_COMMANDS = 100;
const HUNG_UP = 129;
const KILLED = 137;
const CLEAR = "\x1bc";
const SKIPPING_BASHRC = "The shell ended as it started, so this one skips ~/.bashrc.\r\n";

export class ShellTerminal extends EventEmitter<TerminalEvents> implements Terminal {
  readonly number: number;
  /** Resolves at the first prompt. */
  readonly started: Promise<void>;
  readonly #closed = new AbortController();
  readonly #channel: TerminalChannel;
  readonly #parser: MarkParser;
  readonly #screen: HeadlessScreen;
  readonly #control: ShellControl;
  readonly #starter: ShellStarter;
  readonly #log = new CommandLog();
  readonly #pacer = new Pacer();
  #received: number;
  #unacknowledged = { bytes: 0, marks: 0 };
  #exitsSincePrompt = 0;
  #hasPrompted: boolean;
  /** Kept for the first listener: commands may have ended while no worker was attached. */
  #unreported: TypedCommand[] | undefined = [];

  constructor(shared: Channel, state: TerminalState, recentOutput: Buffer, cwd = WORKSPACE) {
    super();
    const channel = terminalChannel(shared, state.number, this.#closed.signal);
    this.number = state.number;
    this.#channel = channel;
    this.#hasPrompted = state.running;
    this.#parser = new MarkParser(state.nonce);
    this.#screen = new HeadlessScreen(state.cols, state.rows);
    this.#control = new ShellControl(
      channel,
      () => this.#received,
      (cwd) => this.emit("cwd", cwd),
    );
    this.#control.reset(cwd);
    this.#starter = new ShellStarter(channel, this.#control);
    this.#received = state.acknowledged;

    // An earlier worker has reported the commands in the part that it acknowledged.
    const reported = Math.max(0, recentOutput.length - (state.sent - state.acknowledged));
    this.#take(recentOutput.subarray(0, reported));
    this.receive(recentOutput.subarray(reported));
    (this as EventEmitter).on("newListener", (event) => {
      if (event !== "command") return;
      const unreported = this.#unreported ?? [];
      this.#unreported = undefined;
      queueMicrotask(() => this.#report(unreported));
    });

    if (state.running) channel.notify("redraw");
    this.started = state.running ? Promise.resolve() : this.#starter.start();
  }

  get cwd(): string {
    return this.#control.cwd;
  }

  get size(): TerminalSize {
    return this.#screen.size;
  }

  get running(): RunningCommand | undefined {
    return this.#log.running;
  }

  write(input: Uint8Array | string): void {
    const bytes = Buffer.from(input);
    for (let start = 0; start < bytes.length; start += LIMITS.terminalFrameBytes) {
      this.#channel.notify("input", {}, bytes.subarray(start, start + LIMITS.terminalFrameBytes));
    }
  }

  resize(cols: number, rows: number): void {
    const size = {
      cols: clamp(cols, 2, LIMITS.terminalColumns),
      rows: clamp(rows, 1, LIMITS.terminalRows),
    };
    const changed = size.cols !== this.size.cols || size.rows !== this.size.rows;
    this.#screen.resize(size.cols, size.rows);
    this.#channel.notify("resize", size);
    if (changed) this.emit("resize", size);
  }

  async screen(): Promise<Screen> {
    return this.#screen.capture();
  }

  async changeDirectory(path: string): Promise<void> {
    if (this.#closed.signal.aborted) return;
    await this.#control.changeDirectory(posix.resolve(WORKSPACE, checkPath(path)));
  }

  async suggest(command: string): Promise<boolean> {
    if (command.length > LIMITS.commandChars || this.#closed.signal.aborted) return false;
    return this.#control.suggest(checkText(command, "A command"));
  }

  async restart(cwd = this.cwd): Promise<void> {
    const directory = posix.resolve(WORKSPACE, checkPath(cwd));
    await this.#channel.request("close-shell");
    this.#endShell(KILLED, CLEAR, directory);
    await this.#starter.start();
  }

  replaceKilledShell(): Promise<void> {
    this.#endShell(KILLED, SHELL_ENDED);
    return this.#starter.start();
  }

  /**
   * Whether the shell exited because the student meant to close a terminal other than the first.
   */
  closesOn(exitCode: number): boolean {
    const wasInUse = this.#hasPrompted && this.#exitsSincePrompt === 0;
    return this.number !== FIRST_TERMINAL && wasInUse && exitCode !== KILLED;
  }

  close(exitCode = HUNG_UP): void {
    this.#closed.abort();
    this.#endShell(exitCode, SHELL_ENDED);
    this.emit("close");
  }

  shellExited(exitCode: number): void {
    const failures = this.#exitsSincePrompt++;
    this.#endShell(exitCode, failures === 1 ? SHELL_ENDED + SKIPPING_BASHRC : SHELL_ENDED);
    void this.#starter.start(failures);
  }

  receive(chunk: Buffer): void {
    this.#received += chunk.length;
    this.#unacknowledged.bytes += chunk.length;
    const commands = this.#take(chunk);
    // Acknowledge at once after a command, or a worker that adopts the sandbox would report it
    // again.
    if (
      commands.length > 0 ||
      this.#unacknowledged.bytes >= ACKNOWLEDGE_BYTES ||
      this.#screen.busyMs >= ACKNOWLEDGE_BUSY_MS
    ) {
      this.#acknowledge();
    }
    this.#report(commands);
  }

  #acknowledge(): void {
    const upto = this.#received;
    const work = { ...this.#unacknowledged, busyMs: this.#screen.takeBusyMs() };
    this.#unacknowledged = { bytes: 0, marks: 0 };
    const send = () => this.#channel.notify("acknowledge", { upto });
    const delayMs = this.#pacer.delayAfter(work, performance.now());
    if (delayMs > 0) setTimeout(send, delayMs).unref();
    else send();
  }

  /** Shows a chunk's text and follows its marks. Returns the commands that ended in it. */
  #take(chunk: Buffer): TypedCommand[] {
    const commands: TypedCommand[] = [];
    for (const piece of this.#parser.push(chunk)) {
      if (Buffer.isBuffer(piece)) {
        this.#log.output(piece);
        this.#show(piece);
        continue;
      }
      this.#unacknowledged.marks++;
      const command = this.#log.mark(piece);
      if (command) commands.push(command);
      if (piece.kind === "prompt") {
        this.#exitsSincePrompt = 0;
        this.#hasPrompted = true;
      }
      this.#control.mark(piece);
    }
    return commands;
  }

  #show(bytes: Buffer): void {
    const { offset } = this.#screen;
    this.#screen.write(bytes);
    this.emit("output", bytes, offset);
  }

  #report(commands: TypedCommand[]): void {
    for (const command of commands) {
      this.emit("command", command);
      if (this.#unreported && this.#unreported.length < MAX_UNREPORTED_COMMANDS)
        this.#unreported.push(command);
    }
  }

  #endShell(exitCode: number, drawing: string, cwd?: string): void {
    const command = this.#log.finish(exitCode);
    if (command) this.#report([command]);
    this.#control.reset(cwd);
    this.#show(Buffer.from(drawing));
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(Math.floor(value) || least, least), most);
}
