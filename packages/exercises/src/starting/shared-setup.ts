import { makeDatasets } from "../datasets/setup.ts";
import type { Exercise } from "../format/exercise/exercise.ts";
import { openReusableSandbox, type Sandboxes } from "../sandboxes/reusable-sandbox.ts";
import { rememberDatasets } from "./prepare.ts";

/**
 * Runs an exercise's set-up for one student after another in the same container, as starting one
 * for each would take most of the time that marking a class does. No student's code runs there.
 */
export class SharedSetup {
  readonly #sandboxes: Sandboxes;
  #open: (ReturnType<typeof openReusableSandbox> & { key: string }) | undefined;

  constructor(sandboxes: Sandboxes) {
    this.#sandboxes = sandboxes;
  }

  /** Runs and caches this student's set-up for the next `grade`. If this fails, `grade` runs it. */
  async runFor(exercise: Exercise, seed: string): Promise<void> {
    const key = JSON.stringify([exercise.hash, exercise.environment]);
    if (this.#open?.key !== key) this[Symbol.dispose]();
    this.#open ??= { ...openReusableSandbox(this.#sandboxes, exercise.environment), key };
    const { loadSandbox } = this.#open;
    await rememberDatasets(exercise, seed, () => makeDatasets(loadSandbox, exercise, seed)).catch(
      () => this[Symbol.dispose](),
    );
  }

  [Symbol.dispose](): void {
    this.#open?.discard();
    this.#open = undefined;
  }
}
