import type Docker from "dockerode";
import {
  type Attachment,
  launch,
  newContainerName,
  reattach,
  remove,
} from "./docker/containers.ts";
import { engineError, inTime } from "./docker/engine.ts";
import { type Blueprint, LABELS } from "./docker/specification.ts";
import { DockerSandbox } from "./docker-sandbox.ts";
import { SandboxError } from "./errors.ts";
import { DEFAULT_LIMITS, type SandboxLimits } from "./limits.ts";
import { Pool } from "./pool.ts";
import type { Sandbox, Shape } from "./types.ts";

export interface HostOptions {
  docker: Docker;
  image: string;
  /** With `worker`, says whose the containers are. Others are never adopted or removed. */
  lab: string;
  worker: string;
  /** How many sandboxes of the `student` shape are kept ready. */
  poolSize?: number;
  /** An OCI runtime that the engine knows, such as `runsc`. */
  runtime?: string;
  limits?: Partial<SandboxLimits>;
  /** Gets the failures of work in the background, which no caller is waiting for. */
  onError?(error: unknown): void;
}

/** One worker's sandboxes on one Docker engine. */
export class SandboxHost {
  readonly #docker: Docker;
  readonly #blueprint: Blueprint;
  readonly #onError: (error: unknown) => void;
  readonly #pools: Record<Shape, Pool<DockerSandbox>>;
  /** The containers in use: by name while they are being made, and by id from then on. */
  readonly #held = new Set<string>();

  constructor({ docker, image, lab, worker, runtime, limits, poolSize = 0, onError }: HostOptions) {
    this.#docker = docker;
    this.#blueprint = { image, lab, worker, runtime, limits: { ...DEFAULT_LIMITS, ...limits } };
    this.#onError = onError ?? (() => {});
    this.#pools = {
      student: new Pool(() => this.#launch("student"), this.#onError),
      sysadmin: new Pool(() => this.#launch("sysadmin"), this.#onError),
    };
    this.setPoolSize(poolSize);
  }

  /** How many sandboxes are ready now. */
  get warm(): number {
    return this.#pools.student.warm;
  }

  /** The pool refills to `size`. If it holds more, it keeps up to `most` until they are taken. */
  setPoolSize(size: number, most = size): void {
    this.#pools.student.resize(size, most);
  }

  /** A sandbox that nobody has used, with its shell at a prompt. It never returns to the pool. */
  take(shape: Shape = "student"): Promise<Sandbox> {
    return this.#pools[shape].take();
  }

  /** Takes back a sandbox that this worker had before a restart. Its running commands are ended. */
  async adopt(id: string): Promise<Sandbox> {
    if (this.#held.has(id)) throw new SandboxError("invalid", "The sandbox is already in use.");
    this.#held.add(id);
    try {
      return await this.#open(await reattach(this.#docker, this.#blueprint, id));
    } catch (error) {
      this.#held.delete(id);
      throw error;
    }
  }

  /** Removes this worker's containers that are neither in use nor in `keep`, and counts them. */
  async removeLeftovers(keep: Iterable<string> = []): Promise<number> {
    const { lab, worker } = this.#blueprint;
    const label = [`${LABELS.lab}=${lab}`, `${LABELS.worker}=${worker}`];
    const listing = this.#docker.listContainers({ all: true, filters: { label } });
    const containers = await inTime(listing).catch((cause: unknown) => {
      throw engineError("Docker could not list the sandboxes", cause);
    });
    const kept = new Set(keep);
    const leftovers = containers.filter(
      ({ Id, Names }) =>
        !kept.has(Id) &&
        !this.#held.has(Id) &&
        !Names.some((name) => this.#held.has(name.slice(1))),
    );
    await Promise.all(leftovers.map(({ Id }) => remove(this.#docker.getContainer(Id))));
    return leftovers.length;
  }

  /** Removes the pool. Sandboxes that were taken or adopted are their holders' to end. */
  async close(): Promise<void> {
    await Promise.all(Object.values(this.#pools).map((pool) => pool.close()));
  }

  async #launch(shape: Shape): Promise<DockerSandbox> {
    const name = newContainerName();
    this.#held.add(name);
    try {
      return await this.#open(await launch(this.#docker, this.#blueprint, shape, name));
    } finally {
      this.#held.delete(name);
    }
  }

  async #open(attachment: Attachment): Promise<DockerSandbox> {
    const { id } = attachment.container;
    this.#held.add(id);
    const sandbox = new DockerSandbox(attachment, {
      limits: this.#blueprint.limits,
      onError: this.#onError,
      onRelease: () => {
        this.#held.delete(id);
        this.#pools.student.balance();
      },
    });
    await sandbox.terminal.started;
    if (!sandbox.isOpen) throw new SandboxError("launch", "The sandbox stopped as it started.");
    return sandbox;
  }
}
