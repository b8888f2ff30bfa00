import { randomBytes } from "node:crypto";
import { type Environment, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import type Docker from "dockerode";
import {
  findSandbox,
  launchParts,
  type Parts,
  reattachParts,
  removeParts,
  type Site,
} from "./docker/parts.ts";
import { DockerSandbox } from "./docker-sandbox.ts";
import { EnvironmentImages } from "./images/environment-images.ts";
import type { BuildOptions } from "./images/layer.ts";
import { type PoolSize, Pools } from "./pool/pools.ts";
import { SandboxError } from "./shared/errors.ts";
import type { SandboxLimits } from "./shared/limits.ts";
import type { Sandbox } from "./shared/types.ts";

const BASE = SHIPPED_ENVIRONMENTS.base;

export interface HostOptions {
  docker: Docker;
  /** The image of `base`. The others are built on its software when they are first needed. */
  image: string;
  /** With `worker`, says whose the containers are. Others are never adopted or removed. */
  lab: string;
  worker: string;
  /**
   * How many sandboxes of `base` are kept ready. With 0, no environment gets a pool unless one is
   * requested.
   */
  poolSize?: number;
  /** An OCI runtime that the engine knows, such as `runsc`. */
  runtime?: string;
  /** These override an environment's own limits. */
  limits?: Partial<SandboxLimits>;
  /** Gets the failures of work in the background, which no caller is waiting for. */
  onError?(error: unknown): void;
}

/** One worker's sandboxes on one Docker engine. */
export class SandboxHost {
  readonly #site: Site;
  readonly #images: EnvironmentImages;
  readonly #onError: (error: unknown) => void;
  readonly #pools: Pools<DockerSandbox>;
  /** The names of the sandboxes that are being made or are in use. */
  readonly #held = new Set<string>();

  constructor({ docker, image, lab, worker, runtime, limits, poolSize = 0, onError }: HostOptions) {
    this.#site = { docker, lab, worker, runtime, limits };
    this.#images = new EnvironmentImages(docker, image, lab);
    this.#onError = onError ?? (() => {});
    this.#pools = new Pools((environment) => this.#launch(environment), this.#onError, poolSize);
    this.setPoolSize({ size: poolSize });
  }

  /** How many sandboxes are ready now, of all environments. */
  get warm(): number {
    return this.#pools.warm();
  }

  warmOf(environment: Environment): number {
    return this.#pools.warm(environment);
  }

  setPoolSize(wanted: PoolSize, environment: Environment = BASE): void {
    this.#pools.resize(environment, wanted);
  }

  /** Builds the images that an environment needs and the engine lacks. `take` does so too. */
  build(environment: Environment, options: BuildOptions = {}): Promise<void> {
    return this.#images.build(environment, options);
  }

  isBuilt(environment: Environment): Promise<boolean> {
    return this.#images.isBuilt(environment);
  }

  /** Removes the images of this lab's own environments but for `keep`, and counts them. */
  removeUnusedImages(keep: readonly Environment[]): Promise<number> {
    return this.#images.removeUnused(keep);
  }

  /**
   * A sandbox that nobody has used, with its services up and its shell at a prompt. It never
   * returns to the pool.
   */
  take(environment: Environment = BASE): Promise<Sandbox> {
    return this.#pools.take(environment);
  }

  /** Takes back a sandbox that this worker had before a restart. Its running commands are ended. */
  async adopt(id: string): Promise<Sandbox> {
    const { name, environment } = await findSandbox(this.#site, id);
    if (this.#held.has(name)) throw new SandboxError("invalid", "The sandbox is already in use.");
    this.#held.add(name);
    try {
      return await this.#open(name, await reattachParts(this.#site, name, environment));
    } catch (error) {
      this.#held.delete(name);
      throw error;
    }
  }

  /**
   * Removes what is left of this worker's sandboxes that are neither in use nor in `keep`, and
   * counts the containers.
   */
  removeLeftovers(keep: Iterable<string> = []): Promise<number> {
    return removeParts(this.#site, { ids: new Set(keep), names: this.#held });
  }

  /**
   * Removes the pool. Sandboxes that were taken or adopted must be destroyed by whoever holds them.
   */
  close(): Promise<void> {
    return this.#pools.close();
  }

  async #launch(environment: Environment): Promise<DockerSandbox> {
    const name = `shellyard-sandbox-${randomBytes(8).toString("hex")}`;
    this.#held.add(name);
    try {
      const parts = await launchParts(this.#site, name, environment, this.#images);
      return await this.#open(name, parts, (sandbox) => sandbox.setUp());
    } catch (error) {
      this.#held.delete(name);
      throw error;
    }
  }

  async #open(
    name: string,
    parts: Parts,
    prepare?: (sandbox: DockerSandbox) => Promise<void>,
  ): Promise<DockerSandbox> {
    const sandbox = new DockerSandbox(parts, {
      onError: this.#onError,
      onRelease: () => {
        this.#held.delete(name);
        this.#pools.balance();
      },
    });
    sandbox.listen();
    await Promise.all([sandbox.terminal.started, prepare?.(sandbox)]);
    if (!sandbox.isOpen) throw new SandboxError("launch", "The sandbox stopped as it started.");
    return sandbox;
  }
}
