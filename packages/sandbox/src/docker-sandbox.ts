import { EventEmitter } from "node:events";
import type Docker from "dockerode";
import type { Channel } from "./channel/channel.ts";
import type { SupervisorEvent } from "./channel/messages.ts";
import { type Attachment, remove } from "./docker/containers.ts";
import { watchGrowth } from "./docker/growth.ts";
import { filesOver } from "./files.ts";
import type { SandboxLimits } from "./limits.ts";
import { Mutex } from "./mutex.ts";
import { runCommand } from "./run.ts";
import type { Blobs, KnownBlobs, Manifest, Snapshot } from "./snapshots/manifest.ts";
import { restoreWorkspace } from "./snapshots/restore.ts";
import { Saver } from "./snapshots/saver.ts";
import { ShellTerminal } from "./terminal/shell-terminal.ts";
import { describeGrowth, describeTrouble } from "./trouble.ts";
import type {
  Files,
  RunRequest,
  RunResult,
  Sandbox,
  SandboxEvents,
  SandboxProcess,
  Shape,
} from "./types.ts";

export interface Owner {
  limits: SandboxLimits;
  /** The sandbox has let go of its container, which may or may not still exist. */
  onRelease(): void;
  onError(error: unknown): void;
}

export class DockerSandbox extends EventEmitter<SandboxEvents> implements Sandbox {
  readonly id: string;
  readonly shape: Shape;
  readonly features: Sandbox["features"];
  readonly files: Files;
  readonly terminal: ShellTerminal;
  readonly #container: Docker.Container;
  readonly #channel: Channel;
  readonly #owner: Owner;
  readonly #saver: Saver;
  /** Held while the workspace is guarded, saved or restored: each would mislead the others. */
  readonly #workspace = new Mutex();
  readonly #released = new AbortController();
  /** The uses of `lab` that have had no reply yet, by number. */
  readonly #labUses = new Map<number, AbortController>();
  /** Another worker has adopted the container, which is therefore not ours to remove. */
  #isAnothers = false;

  constructor({ container, shape, channel, greeting }: Attachment, owner: Owner) {
    super();
    this.id = container.id;
    this.shape = shape;
    this.features = { landlock: greeting.result.landlock, protectedPaths: shape === "student" };
    this.files = filesOver(channel);
    this.terminal = new ShellTerminal(channel, greeting.result.terminal, greeting.body);
    this.#container = container;
    this.#channel = channel;
    this.#owner = owner;
    this.#saver = new Saver(channel, shape, owner.limits);
    channel.listen({
      event: (event, body) => {
        // A listener that throws must not pass for a broken channel, and cost a student the sandbox.
        try {
          this.#hear(event, body);
        } catch (error) {
          owner.onError(error);
        }
      },
      lost: (reason, replaced) => this.#lose(reason, replaced),
    });
    if (shape === "sysadmin") this.#limitGrowth().catch(owner.onError);
  }

  get isOpen(): boolean {
    return this.#channel.isOpen;
  }

  run(request: RunRequest): Promise<RunResult> {
    const run = () => runCommand(this.#channel, request);
    return request.blocked?.length || request.readOnly?.length ? this.#workspace.run(run) : run();
  }

  snapshot(known: KnownBlobs = new Set()): Promise<Snapshot> {
    return this.#workspace.run(() => this.#saver.save(known));
  }

  restore(manifest: Manifest, blobs: Blobs, paths?: readonly string[]): Promise<void> {
    return this.#workspace.run(async () => {
      const current = await this.#saver.save({ has: () => true });
      await restoreWorkspace(this.#channel, { current, manifest, blobs, paths });
    });
  }

  async processes(): Promise<SandboxProcess[]> {
    return (await this.#channel.request("processes")).result;
  }

  async stopProcesses(): Promise<void> {
    await this.#channel.request("stop-processes");
    await this.terminal.replaceKilledShell();
  }

  detach(): void {
    this.#channel.close();
    if (this.#released.signal.aborted) return;
    this.#released.abort();
    this.#owner.onRelease();
  }

  async destroy(): Promise<void> {
    this.detach();
    if (!this.#isAnothers) await remove(this.#container);
  }

  #hear(event: SupervisorEvent, body: Buffer): void {
    if (event.event === "output") this.terminal.receive(body);
    else if (event.event === "exit") this.terminal.shellExited(event.exitCode);
    else if (event.event === "trouble")
      this.emit("trouble", describeTrouble(event.kind, this.#owner.limits));
    else if (event.event === "lab-cancelled") this.#labUses.get(event.number)?.abort();
    else this.#serveLab(event.number, event.cwd, event.args);
  }

  #serveLab(number: number, cwd: string, args: string[]): void {
    const use = new AbortController();
    this.#labUses.set(number, use);
    const reply = ({ text, exitCode }: { text: string; exitCode: number }) => {
      this.#labUses.delete(number);
      const ending = text === "" || text.endsWith("\n") ? "" : "\n";
      this.#channel.notify(
        "answer-lab",
        { number, exit_code: exitCode & 255 },
        Buffer.from(text + ending),
      );
    };
    if (!this.emit("lab", { args, cwd, signal: use.signal, reply })) {
      reply({ text: "lab: there is no exercise in this sandbox.", exitCode: 1 });
    }
  }

  #lose(reason: string, replaced: boolean): void {
    this.#isAnothers = replaced;
    this.destroy().catch(this.#owner.onError);
    this.emit("closed", reason);
  }

  async #limitGrowth(): Promise<void> {
    const { limits } = this.#owner;
    let before = 0;
    for await (const bytes of watchGrowth(this.#container, this.#released.signal)) {
      if (!this.isOpen) return;
      if (bytes > 2 * limits.systemBytes) {
        return this.#lose("The files outside the workspace grew far past their limit.", false);
      }
      if (bytes > limits.systemBytes && before <= limits.systemBytes) {
        this.emit("trouble", describeGrowth(limits));
        this.stopProcesses().catch(this.#owner.onError);
      }
      before = bytes;
    }
  }
}
