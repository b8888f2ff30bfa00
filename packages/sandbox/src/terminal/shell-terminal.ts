import { EventEmitter } from "node:events";
import { posix } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS, WORKSPACE } from "@shellyard/protocol";
import type { Channel } from "../channel/channel.ts";
import type { Result } from "../channel/messages.ts";
import { checkPath, checkText } from "../files.ts";
import { KIB } from "../limits.ts";
import type { Screen, Terminal, TerminalEvents, TypedCommand } from "../types.ts";
import { CommandLog } from "./command-log.ts";
import { HeadlessScreen } from "./headless-screen.ts";
import { MarkParser } from "./marks.ts";
import { Pacer } from "./pacer.ts";
import { Steering } from "./steering.ts";

/** Well under the supervisor's window, and far above a keystroke's echo. */
const ACKNOWLEDGE_BYTES = 8 * KIB;
const RETRY_MS = 250;
const KILLED = 137;
const CLEAR = "\x1bc";
/** Undoes what a killed full-screen program leaves: its screen, its modes and the mouse. */
const TIDY = "\x1b[?1047l\x1b[!p\x1b[?1000l\x1b[?1006l\r\n";

export class ShellTerminal extends EventEmitter<TerminalEvents> implements Terminal {
  readonly #channel: Channel;
  readonly #parser: MarkParser;
  readonly #screen: HeadlessScreen;
  readonly #steering: Steering;
  readonly #log = new CommandLog();
  readonly #pacer = new Pacer();
  readonly #started: Promise<void>;
  #received: number;
  #acknowledged: number;
  #busyMs = 0;
  /** Counts the shells, so that a start that is still being tried gives way to a later one. */
  #generation = 0;
  #hasPrompted = true;
  /** Commands that ended while no worker was attached, until someone listens. */
  #unheard: TypedCommand[] | undefined = [];

  constructor(channel: Channel, state: Result<"hello">["terminal"], recentOutput: Buffer) {
    super();
    this.#channel = channel;
    this.#parser = new MarkParser(state.nonce);
    this.#screen = new HeadlessScreen(state.cols, state.rows);
    this.#steering = new Steering(
      channel,
      () => this.#received,
      (cwd) => this.emit("cwd", cwd),
    );
    this.#received = this.#acknowledged = state.acknowledged;

    // An earlier worker has reported the commands in the part that it acknowledged.
    const reported = Math.max(0, recentOutput.length - (state.sent - state.acknowledged));
    this.#take(recentOutput.subarray(0, reported));
    this.receive(recentOutput.subarray(reported));
    (this as EventEmitter).on("newListener", (event) => {
      if (event === "command") queueMicrotask(() => this.#report([]));
    });

    if (state.running) channel.notify("redraw");
    this.#started = state.running ? Promise.resolve() : this.#startShell(true);
  }

  get cwd(): string {
    return this.#steering.cwd;
  }

  /** Resolves at the first prompt. */
  started(): Promise<void> {
    return this.#started;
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
    this.#screen.resize(size.cols, size.rows);
    this.#channel.notify("resize", size);
  }

  screen(): Promise<Screen> {
    return this.#screen.capture();
  }

  async changeDirectory(path: string): Promise<void> {
    await this.#steering.changeDirectory(posix.resolve(WORKSPACE, checkPath(path)));
  }

  async suggest(command: string): Promise<boolean> {
    return (
      command.length <= LIMITS.commandChars &&
      this.#steering.suggest(checkText(command, "A command"))
    );
  }

  async restart(cwd = this.cwd): Promise<void> {
    this.#endShell(KILLED, CLEAR, posix.resolve(WORKSPACE, checkPath(cwd)));
    await this.#startShell(true);
  }

  replaceKilledShell(): Promise<void> {
    this.#endShell(KILLED, TIDY);
    return this.#startShell(true);
  }

  shellExited(exitCode: number): void {
    this.#endShell(exitCode, TIDY);
    if (this.#hasPrompted) {
      void this.#startShell(true);
    } else {
      this.#show(Buffer.from("The shell ended as it started, so this one skips ~/.bashrc.\r\n"));
      void this.#startShell(false, RETRY_MS);
    }
  }

  receive(chunk: Buffer): void {
    this.#received += chunk.length;
    let drawingSince = 0;
    this.#screen.whenDrawn(() => {
      drawingSince = performance.now();
    });
    const commands = this.#take(chunk);
    this.#report(commands);

    // At once after a command, or a worker that adopts the sandbox would report it again.
    const upto = this.#received;
    const bytes = upto - this.#acknowledged;
    const isDue = commands.length > 0 || bytes >= ACKNOWLEDGE_BYTES;
    if (isDue) this.#acknowledged = upto;
    this.#screen.whenDrawn(() => {
      const now = performance.now();
      this.#busyMs += now - drawingSince;
      if (!isDue) return;
      const delay = this.#pacer.delayAfter(
        { bytes, commands: commands.length, busyMs: this.#busyMs },
        now,
      );
      this.#busyMs = 0;
      const acknowledge = () => this.#channel.notify("acknowledge", { upto });
      if (delay > 0) setTimeout(acknowledge, delay).unref();
      else acknowledge();
    });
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
      const command = this.#log.mark(piece);
      if (command) commands.push(command);
      this.#hasPrompted ||= piece.kind === "prompt";
      this.#steering.mark(piece);
    }
    return commands;
  }

  #show(bytes: Buffer): void {
    const { offset } = this.#screen;
    this.#screen.write(bytes);
    this.emit("output", bytes, offset);
  }

  #report(commands: TypedCommand[]): void {
    const all = [...(this.#unheard ?? []), ...commands];
    if (this.#unheard)
      this.#unheard = this.listenerCount("command") > 0 ? undefined : all.slice(-100);
    for (const command of all) this.emit("command", command);
  }

  #endShell(exitCode: number, drawing: string, cwd?: string): void {
    const command = this.#log.finish(exitCode);
    if (command) this.#report([command]);
    this.#steering.reset(cwd);
    this.#show(Buffer.from(drawing));
  }

  /** Keeps trying while the sandbox has no process to spare, but resolves even without a prompt. */
  async #startShell(readBashrc: boolean, delayMs = 0): Promise<void> {
    const generation = ++this.#generation;
    this.#hasPrompted = false;
    const ended = new AbortController();
    const prompt = this.#steering.nextMark(({ kind }) => kind === "prompt", ended.signal);
    const open = async () => {
      if (delayMs > 0) await sleep(delayMs, undefined, { ref: false });
      while (generation === this.#generation && this.#channel.isOpen) {
        try {
          return await this.#channel.request("open-shell", {
            path: this.cwd,
            read_bashrc: readBashrc,
          });
        } catch {
          await sleep(RETRY_MS, undefined, { ref: false });
        }
      }
      ended.abort();
    };
    void open();
    await prompt;
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(Math.floor(value) || least, least), most);
}
