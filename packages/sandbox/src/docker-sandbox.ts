import type { Environment } from "@shellyard/protocol";
import type { Result, SupervisorEvent } from "./channel/messages.ts";
import type { Parts } from "./docker/parts.ts";
import { DockerMachine, type Owner } from "./docker-machine.ts";
import { introduce } from "./network/trust.ts";
import type { Sandbox } from "./shared/types.ts";
import type { ShellTerminal } from "./terminal/shell-terminal.ts";
import { ShellTerminals } from "./terminal/shell-terminals.ts";

/** The student's own machine, with its terminals. The loss of any of its machines ends them all. */
export class DockerSandbox extends DockerMachine implements Sandbox {
  readonly environment: Environment;
  readonly companions: ReadonlyMap<string, DockerMachine>;
  readonly terminals: ShellTerminals;
  readonly #onError: Owner["onError"];
  readonly #removeNetwork: () => Promise<void>;
  /** The uses of `lab` that have had no reply yet, by number. */
  readonly #labUses = new Map<number, AbortController>();
  /** The channel's count of actions at the last scan, if that found only shells at their prompts. */
  #scannedAtRest: number | undefined;

  constructor({ environment, own, companions, removeNetwork }: Parts, owner: Owner) {
    super(own, owner);
    this.environment = environment;
    this.terminals = new ShellTerminals(own.channel, own.greeting);
    this.#onError = owner.onError;
    this.#removeNetwork = removeNetwork;
    const machines = companions.map(
      (each) => new DockerMachine(each, { ...owner, onRelease() {} }),
    );
    this.companions = new Map(machines.map((machine) => [machine.name, machine]));
  }

  get terminal(): ShellTerminal {
    return this.terminals.current;
  }

  get restMark(): number | undefined {
    const isUntouched = this.#scannedAtRest === this.channel.actions && this.#isAtPrompts;
    // Services can change a machine's files at any time.
    const hasServices = this.isWritable || this.companions.size > 0;
    return isUntouched && !hasServices ? this.#scannedAtRest : undefined;
  }

  get #isAtPrompts(): boolean {
    return this.terminals.all.every(({ running }) => !running);
  }

  /** Makes new machines ready for their student. If that fails, they are removed. */
  async setUp(): Promise<void> {
    const machines = [this, ...this.companions.values()];
    try {
      if (machines.some(({ isWritable }) => isWritable)) await introduce(machines);
      await Promise.all(machines.map((machine) => machine.startServices()));
    } catch (error) {
      await this.destroy();
      throw error;
    }
  }

  override listen(): void {
    super.listen();
    for (const companion of this.companions.values()) {
      const about = (news: string) => `On ${companion.name}: ${news}`;
      companion.on("trouble", ({ kind, message }) =>
        this.emit("trouble", { kind, message: about(message) }),
      );
      companion.on("closed", (reason) => this.lose(about(reason), companion.isAnothers));
      companion.listen();
    }
  }

  override async stopProcesses(): Promise<void> {
    await super.stopProcesses();
    await Promise.all(this.terminals.all.map((terminal) => terminal.replaceKilledShell()));
  }

  override detach(): void {
    for (const companion of this.companions.values()) companion.detach();
    super.detach();
  }

  override async destroy(): Promise<void> {
    this.detach();
    if (this.isAnothers) return;
    await Promise.all([super.destroy(), ...this.companions.values().map((each) => each.destroy())]);
    await this.#removeNetwork();
  }

  protected override async scan(bounds: object): Promise<Result<"scan">> {
    const before = this.#isAtPrompts ? this.channel.actions : undefined;
    const listing = await super.scan(bounds);
    this.#scannedAtRest = listing.processes === this.terminals.all.length ? before : undefined;
    return listing;
  }

  protected override onEvent(event: SupervisorEvent, body: Buffer): void {
    if (event.event === "output") this.terminals.find(event.terminal)?.receive(body);
    else if (event.event === "exit")
      this.terminals.shellExited(event.terminal, event.exitCode).catch(this.#onError);
    else if (event.event === "lab") this.#serveLab(event.number, event.cwd, event.args);
    else if (event.event === "lab-cancelled") this.#labUses.get(event.number)?.abort();
    else super.onEvent(event, body);
  }

  #serveLab(number: number, cwd: string, args: string[]): void {
    const use = new AbortController();
    this.#labUses.set(number, use);
    const reply = ({ text, exitCode }: { text: string; exitCode: number }) => {
      this.#labUses.delete(number);
      const ending = text === "" || text.endsWith("\n") ? "" : "\n";
      this.channel.notify(
        "answer-lab",
        { number, exit_code: exitCode & 255 },
        Buffer.from(text + ending),
      );
    };
    if (!this.emit("lab", { args, cwd, signal: use.signal, reply })) {
      reply({ text: "lab: there is no exercise in this sandbox.", exitCode: 1 });
    }
  }
}
