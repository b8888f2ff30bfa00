import { addAbortListener } from "node:events";
import { type Datasets, makeDatasets } from "../datasets/setup.ts";
import type { Exercise } from "../format/exercise/exercise.ts";
import {
  type LoadSandbox,
  openReusableSandbox,
  type ReusableSandbox,
  type Sandboxes,
} from "../sandboxes/reusable-sandbox.ts";
import { asGradingError } from "../shared/errors.ts";
import type { Tree } from "../shared/tree.ts";
import { bytesOf, rememberDatasets, type Start, startFrom } from "./prepare.ts";

/** How long a sandbox waits for the next student's set-up. */
const LINGER_MS = 1_000;

interface Idle {
  key: string;
  sandbox: ReusableSandbox;
  removal: NodeJS.Timeout;
}

/**
 * Runs an exercise's set-up for one student after another in the same container, as starting one
 * for each would take most of a class's time. No student's code or files ever go there.
 */
export class SharedSetups {
  readonly #sandboxes: Sandboxes;
  readonly #idle = new Set<Idle>();
  readonly #removals = new Set<Promise<void>>();

  constructor(sandboxes: Sandboxes) {
    this.#sandboxes = sandboxes;
  }

  /**
   * Has a student's data at hand for the next `prepare` or `grade`, and resolves with its size in
   * bytes. Rejects with a `GradingError`.
   */
  async runFor(exercise: Exercise, seed: string, signal?: AbortSignal): Promise<number> {
    return bytesOf(await this.#datasets(exercise, seed, signal));
  }

  /** As `prepare`, with the same outcome. */
  async prepare(exercise: Exercise, seed: string, earlierWork?: Tree): Promise<Start> {
    return startFrom(await this.#datasets(exercise, seed), exercise, earlierWork);
  }

  async close(): Promise<void> {
    for (const { key } of this.#idle) this.#remove(this.#takeIdle(key));
    await Promise.all(this.#removals);
  }

  #datasets(exercise: Exercise, seed: string, signal?: AbortSignal): Promise<Datasets> {
    return rememberDatasets(exercise, seed, () => this.#run(exercise, seed, signal));
  }

  async #run(exercise: Exercise, seed: string, signal?: AbortSignal): Promise<Datasets> {
    signal?.throwIfAborted();
    const key = JSON.stringify([exercise.hash, exercise.environment]);
    const used = this.#takeIdle(key);
    const sandbox = used ?? openReusableSandbox(this.#sandboxes, exercise.environment);
    using _ = signal && addAbortListener(signal, () => this.#remove(sandbox));
    const load: LoadSandbox = async (files, boots) => {
      const loaded = await sandbox.loadSandbox(files, boots);
      // An abort while the container was starting found nothing to remove.
      signal?.throwIfAborted();
      return loaded;
    };
    try {
      const datasets = await makeDatasets(load, exercise, seed);
      const removal = setTimeout(() => this.#remove(this.#takeIdle(key)), LINGER_MS).unref();
      this.#idle.add({ key, sandbox, removal });
      return datasets;
    } catch (error) {
      this.#remove(sandbox);
      // What an earlier set-up left behind must not count against this one.
      if (used) return this.#run(exercise, seed, signal);
      throw asGradingError(error);
    }
  }

  /** The one that has waited longest. */
  #takeIdle(key: string): ReusableSandbox | undefined {
    const found = this.#idle.values().find((idle) => idle.key === key);
    if (!found) return undefined;
    clearTimeout(found.removal);
    this.#idle.delete(found);
    return found.sandbox;
  }

  #remove(sandbox: ReusableSandbox | undefined): void {
    if (!sandbox) return;
    const removal = sandbox.discard().then(() => void this.#removals.delete(removal));
    this.#removals.add(removal);
  }
}
