import { setTimeout as sleep } from "node:timers/promises";
import { retryDelay } from "@shellyard/protocol";
import { ApiError, failedWith } from "./client.ts";

const TIMEOUT_MINUTES = 2;

/** Paces the attempts to get a lost connection back, and says when to give up. */
export class Outage {
  #failures = 0;
  #since = 0;

  get ongoing(): boolean {
    return this.#failures > 0;
  }

  end(): void {
    this.#failures = 0;
  }

  /** Waits until the next attempt is due. Throws if the failure is one that waiting cannot mend. */
  async wait(failure: unknown, signal?: AbortSignal): Promise<void> {
    if (!isTransient(failure)) throw failure;
    if (!this.ongoing) this.#since = performance.now();
    if (performance.now() - this.#since > TIMEOUT_MINUTES * 60_000) {
      const message = `The lab has been out of reach for ${TIMEOUT_MINUTES} minutes. Try again later.`;
      throw new ApiError("offline", message, { cause: failure });
    }
    await sleep(retryDelay(this.#failures++), undefined, { signal });
  }
}

/** A broken connection is worth retrying, and a refusal by the lab is not. */
export function isTransient(failure: unknown): boolean {
  return (
    !(failure instanceof ApiError) || failedWith(failure, "offline", "unavailable", "internal")
  );
}
