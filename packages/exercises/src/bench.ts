import type { Environment } from "@shellyard/protocol";
import type { Sandbox } from "@shellyard/sandbox";
import { asGradingError } from "./errors.ts";

/** A source of sandboxes that nobody has used, such as a `SandboxHost`. */
export interface Sandboxes {
  take(environment: Environment): Promise<Sandbox>;
}

/**
 * Gives a job the same container each time it asks, with an empty /tmp, so that what one script
 * leaves there neither helps nor hinders the next. A job that never asks costs no container.
 */
export type Bench = () => Promise<Sandbox>;

const EMPTY_TMP = 'shopt -s dotglob nullglob; set -- /tmp/*; ((!$#)) || rm -rf "$@"';

/** Runs a job with a container of its own, which is destroyed afterwards. */
export async function withBench<Result>(
  sandboxes: Sandboxes,
  environment: Environment,
  job: (bench: Bench) => Promise<Result>,
): Promise<Result> {
  let taken: Promise<Sandbox> | undefined;
  const bench: Bench = async () => {
    const isUsed = taken !== undefined;
    taken ??= sandboxes.take(environment);
    const sandbox = await taken;
    if (isUsed) await sandbox.run({ command: EMPTY_TMP });
    return sandbox;
  };
  try {
    return await job(bench);
  } catch (error) {
    throw asGradingError(error);
  } finally {
    // Removal is slower than a check, so nobody waits for it. The host sweeps up any that fail.
    taken?.then((sandbox) => sandbox.destroy()).catch(() => undefined);
  }
}
