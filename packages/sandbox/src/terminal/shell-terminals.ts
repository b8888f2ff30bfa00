import { EventEmitter } from "node:events";
import { FIRST_TERMINAL, LIMITS } from "@shellyard/protocol";
import pLimit from "p-limit";
import type { Channel, Reply } from "../channel/channel.ts";
import type { TerminalState } from "../channel/messages.ts";
import { SandboxError } from "../shared/errors.ts";
import type { Terminal, Terminals, TerminalsEvents } from "../shared/types.ts";
import { ShellTerminal } from "./shell-terminal.ts";

const NUMBERS = Array.from({ length: LIMITS.terminals }, (_, index) => FIRST_TERMINAL + index);

export class ShellTerminals extends EventEmitter<TerminalsEvents> implements Terminals {
  readonly first: ShellTerminal;
  readonly #channel: Channel;
  readonly #terminals = new Map<number, ShellTerminal>();
  readonly #visitors: ((terminal: Terminal) => void)[] = [];
  /** Held from choosing a number until it is taken. */
  readonly #numberingLock = pLimit(1);
  #current: ShellTerminal;

  constructor(channel: Channel, { result, body }: Reply<"hello">) {
    super();
    this.#channel = channel;
    let read = 0;
    const resume = (state: TerminalState): ShellTerminal => {
      read += state.recentBytes;
      return this.#add(state, body.subarray(read - state.recentBytes, read));
    };
    const [first, ...others] = result.terminals;
    this.first = resume(first);
    this.#current = this.first;
    for (const state of others) resume(state);
  }

  get all(): ShellTerminal[] {
    return NUMBERS.flatMap((number) => this.#terminals.get(number) ?? []);
  }

  get current(): ShellTerminal {
    return this.#current;
  }

  find(number: number): ShellTerminal | undefined {
    return this.#terminals.get(number);
  }

  each(visit: (terminal: Terminal) => void): void {
    this.#visitors.push(visit);
    for (const terminal of this.all) visit(terminal);
  }

  select(number: number): void {
    const terminal = this.find(number);
    if (!terminal || terminal === this.#current) return;
    this.#current = terminal;
    this.emit("select", terminal);
  }

  async open(wanted: { number?: number; cwd?: string } = {}): Promise<Terminal> {
    const terminal = await this.#numberingLock(async () => {
      const free = NUMBERS.filter((number) => !this.#terminals.has(number));
      const number = free.find((each) => each === wanted.number) ?? free[0];
      if (number === undefined) {
        const limit = `A session can have ${LIMITS.terminals} terminals.`;
        throw new SandboxError("failed", `${limit} Close one to open another.`);
      }
      const { result } = await this.#channel.request("add-terminal", { terminal: number });
      return this.#add(result, Buffer.alloc(0), wanted.cwd ?? this.#current.cwd);
    });
    terminal.resize(this.#current.size.cols, this.#current.size.rows);
    await terminal.started;
    return terminal;
  }

  async close(number: number, exitCode?: number): Promise<void> {
    const terminal = this.find(number);
    if (!terminal) throw new SandboxError("not-found", `There is no terminal ${number}.`);
    if (terminal === this.first) {
      throw new SandboxError("failed", "The first terminal cannot be closed.");
    }
    this.#terminals.delete(number);
    if (terminal === this.#current) {
      this.select((this.all.findLast((other) => other.number < number) ?? this.first).number);
    }
    terminal.close(exitCode);
    await this.#channel.request("remove-terminal", { terminal: number });
  }

  async shellExited(number: number, exitCode: number): Promise<void> {
    const terminal = this.find(number);
    if (terminal?.closesOn(exitCode)) await this.close(number, exitCode);
    else terminal?.shellExited(exitCode);
  }

  #add(state: TerminalState, recentOutput: Buffer, cwd?: string): ShellTerminal {
    const terminal = new ShellTerminal(this.#channel, state, recentOutput, cwd);
    this.#terminals.set(terminal.number, terminal);
    for (const visit of this.#visitors) visit(terminal);
    return terminal;
  }
}
