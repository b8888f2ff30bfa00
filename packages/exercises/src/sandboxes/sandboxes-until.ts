import type { Sandboxes } from "./reusable-sandbox.ts";

/** Sandboxes that last no longer than a signal, so that a slow script cannot hold up a stop. */
export function sandboxesUntil(signal: AbortSignal, host: Sandboxes): Sandboxes {
  let destroyLatest: (() => unknown) | undefined;
  signal.addEventListener("abort", () => destroyLatest?.());
  return {
    async take(environment) {
      signal.throwIfAborted();
      const sandbox = await host.take(environment);
      // Grading uses one at a time. The host sweeps up any that cannot be removed now.
      destroyLatest = () => sandbox.destroy().catch(() => undefined);
      if (signal.aborted) await destroyLatest();
      return sandbox;
    },
  };
}
