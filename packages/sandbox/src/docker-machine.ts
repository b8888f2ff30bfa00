import { EventEmitter } from "node:events";
import { type Service, WORKSPACE } from "@shellyard/protocol";
import type Docker from "dockerode";
import pLimit from "p-limit";
import type { Channel } from "./channel/channel.ts";
import type { Result, SupervisorEvent } from "./channel/messages.ts";
import { type Attachment, remove } from "./docker/containers.ts";
import { writtenBytes } from "./docker/growth.ts";
import { filesOver } from "./operations/files.ts";
import { runCommand } from "./operations/run.ts";
import { restartServices, startServices } from "./operations/services.ts";
import { describeGrowth, describeTrouble } from "./operations/trouble.ts";
import type { SandboxLimits } from "./shared/limits.ts";
import type { Blobs, KnownBlobs, Manifest, Snapshot } from "./shared/manifest.ts";
import type {
  Files,
  Machine,
  RunRequest,
  RunResult,
  SandboxEvents,
  SandboxProcess,
  ServiceChoices,
  System,
} from "./shared/types.ts";
import { restoreWorkspace } from "./snapshots/restore.ts";
import { Saver } from "./snapshots/saver.ts";
import { systemOver } from "./snapshots/system.ts";

export interface Owner {
  /** The machine has let go of its container, which may or may not still exist. */
  onRelease(): void;
  onError(error: unknown): void;
}

/** One container, reached through its supervisor. */
export class DockerMachine extends EventEmitter<SandboxEvents> implements Machine {
  readonly id: string;
  readonly name: string;
  readonly user: Machine["user"];
  readonly isWritable: boolean;
  readonly features: Machine["features"];
  readonly files: Files;
  readonly system: System;
  /** Another worker has adopted the container, which is therefore not ours to remove. */
  isAnothers = false;
  protected readonly channel: Channel;
  readonly #container: Docker.Container;
  readonly #services: readonly Service[];
  readonly #limits: SandboxLimits;
  readonly #owner: Owner;
  readonly #saver: Saver;
  /**
   * Held while the workspace is guarded, saved or restored, since each changes or reads what the
   * others rely on.
   */
  readonly #workspaceLock = pLimit(1);
  /** One measurement runs at a time, and one more may wait. */
  readonly #measurements = pLimit(1);
  #writtenBytes = 0;
  #isReleased = false;

  constructor({ container, plan, limits, channel, greeting }: Attachment, owner: Owner) {
    super();
    const isRoot = plan.user === "root";
    this.id = container.id;
    this.name = plan.name;
    this.user = plan.user;
    this.isWritable = plan.isWritable;
    this.features = { landlock: greeting.result.landlock, protectedPaths: !isRoot };
    this.files = filesOver(channel);
    this.channel = channel;
    this.#container = container;
    this.#services = plan.services;
    this.#limits = limits;
    this.#owner = owner;
    this.system = systemOver(channel, plan);
    this.#saver = new Saver(channel, {
      top: WORKSPACE,
      uid: isRoot ? 0 : 1000,
      // Only sparse files can add up to more than the workspace holds.
      maxBytes: 2 * limits.workspaceBytes,
      list: (bounds) => this.scan(bounds),
    });
  }

  /** Starts handling the supervisor's events, including those that it has already sent. */
  listen(): void {
    this.channel.listen({
      event: (event, body) => {
        // An error in a listener must not be treated as a broken channel, which would destroy the
        // sandbox.
        try {
          this.onEvent(event, body);
        } catch (error) {
          this.#owner.onError(error);
        }
      },
      lost: (reason, replaced) => this.lose(reason, replaced),
    });
  }

  get isOpen(): boolean {
    return this.channel.isOpen;
  }

  run(request: RunRequest): Promise<RunResult> {
    const run = () => runCommand(this.channel, request);
    return request.blocked?.length || request.readOnly?.length ? this.#workspaceLock(run) : run();
  }

  snapshot(known: KnownBlobs = new Set()): Promise<Snapshot> {
    return this.#workspaceLock(async () => {
      const { listing: _, ...snapshot } = await this.#saver.save(known);
      return snapshot;
    });
  }

  restore(manifest: Manifest, blobs: Blobs, paths?: readonly string[]): Promise<void> {
    return this.#workspaceLock(async () => {
      const current = await this.#saver.save({ has: () => true });
      await restoreWorkspace(this.channel, { current, manifest, blobs, paths });
    });
  }

  async processes(): Promise<SandboxProcess[]> {
    return (await this.channel.request("processes")).result;
  }

  async stopProcesses(): Promise<void> {
    await this.channel.request("stop-processes");
    await this.restartServices();
  }

  async restartServices(choices: ServiceChoices = new Map()): Promise<void> {
    if (this.isWritable) await restartServices(this, this.#services, choices);
  }

  /** Resolves once each service of the environment answers here. */
  startServices(): Promise<void> {
    return startServices(this, this.#services);
  }

  detach(): void {
    this.channel.close();
    if (this.#isReleased) return;
    this.#isReleased = true;
    this.#owner.onRelease();
  }

  async destroy(): Promise<void> {
    this.detach();
    if (!this.isAnothers) await remove(this.#container);
  }

  protected async scan(bounds: object): Promise<Result<"scan">> {
    return (await this.channel.request("scan", bounds)).result;
  }

  protected onEvent(event: SupervisorEvent, _body: Buffer): void {
    if (event.event === "trouble") this.emit("trouble", describeTrouble(event.kind, this.#limits));
    if (event.event === "lab") {
      const text = Buffer.from(`lab: this is ${this.name}. Use lab on your own machine.\n`);
      this.channel.notify("answer-lab", { number: event.number, exit_code: 1 }, text);
    }
    if (event.event === "worked" && this.#measurements.pendingCount === 0) {
      this.#measurements(() => this.#limitGrowth()).catch((error: unknown) => {
        if (this.isOpen) this.#owner.onError(error);
      });
    }
  }

  protected lose(reason: string, replaced: boolean): void {
    if (this.#isReleased) return;
    this.isAnothers = replaced;
    this.destroy().catch(this.#owner.onError);
    this.emit("closed", reason);
  }

  async #limitGrowth(): Promise<void> {
    const { systemBytes } = this.#limits;
    const bytes = await writtenBytes(this.#container);
    if (bytes > 2 * systemBytes) {
      return this.lose("The files outside the workspace grew far past their limit.", false);
    }
    if (this.isOpen && bytes > systemBytes && this.#writtenBytes <= systemBytes) {
      this.emit("trouble", describeGrowth(this.#limits));
      this.stopProcesses().catch(this.#owner.onError);
    }
    this.#writtenBytes = bytes;
  }
}
