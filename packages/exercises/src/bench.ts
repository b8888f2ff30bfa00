import type { Sandbox } from "@shellyard/sandbox";
import { asGradingError } from "./errors.ts";

/** A source of sandboxes that nobody has used, such as a `SandboxHost`. */
export interface Sandboxes {
  take(): Promise<Sandbox>;
}

/** Gives a job the same container each time it asks. A job that never asks costs none. */
export type Bench = () => Promise<Sandbox>;

/** Runs a job with a container of its own, which is destroyed afterwards. */
export async function withBench<Result>(
  sandboxes: Sandboxes,
  job: (bench: Bench) => Promise<Result>,
): Promise<Result> {
  let taken: Promise<Sandbox> | undefined;
  try {
    return await job(() => (taken ??= sandboxes.take()));
  } catch (error) {
    throw asGradingError(error);
  } finally {
    // Removal is slower than a check, so nobody waits for it. The host sweeps up any that fail.
    taken?.then((sandbox) => sandbox.destroy()).catch(() => undefined);
  }
}
