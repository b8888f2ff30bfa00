import type { Exercise } from "../format/exercise/exercise.ts";
import { openReusableSandbox, type Sandboxes } from "../sandboxes/reusable-sandbox.ts";
import { asGradingError } from "../shared/errors.ts";
import { type Verification, type VerifyOptions, verifyOn } from "./verify.ts";

type Open = ReturnType<typeof openReusableSandbox> & { key: string };

/**
 * Verifies the exercises of one course, several at once if need be. Starting a container takes a
 * third of the time, so one that has served a sound exercise goes on to the next.
 */
export class Verifier {
  readonly #sandboxes: Sandboxes;
  readonly #idle: Open[] = [];

  constructor(sandboxes: Sandboxes) {
    this.#sandboxes = sandboxes;
  }

  /** As `verify`, with the same outcome. */
  async verify(exercise: Exercise, options: VerifyOptions = {}): Promise<Verification> {
    const { environment } = exercise;
    const key = JSON.stringify(environment);
    const used = this.#idle.pop();
    if (used?.key === key) {
      const verification = await this.#verifyOn(used, exercise, options).catch(() => undefined);
      if (verification?.ok) return verification;
    } else used?.discard();
    // Report a failure only from a fresh container, so that an earlier exercise cannot be its
    // cause.
    return this.#verifyOn(
      { ...openReusableSandbox(this.#sandboxes, environment), key },
      exercise,
      options,
    );
  }

  [Symbol.dispose](): void {
    for (const { discard } of this.#idle.splice(0)) discard();
  }

  async #verifyOn(open: Open, exercise: Exercise, options: VerifyOptions): Promise<Verification> {
    try {
      const verification = await verifyOn(open.loadSandbox, exercise, options);
      // Root can leave things where no restore looks, and they could help the next exercise pass.
      const { user, hosts } = exercise.environment;
      if (verification.ok && user === "student" && hosts.length === 0) this.#idle.push(open);
      else open.discard();
      return verification;
    } catch (error) {
      open.discard();
      throw asGradingError(error);
    }
  }
}
