import { setTimeout as sleep } from "node:timers/promises";
import type Docker from "dockerode";
import { z } from "zod";

const INTERVAL_MS = 2_000;
const sized = z.object({ SizeRw: z.number() });

/**
 * Yields the size of a container's writable layer until `signal` fires. Docker can put no limit on
 * that layer on most file systems, so it has to be watched.
 */
export async function* watchGrowth(
  container: Docker.Container,
  signal: AbortSignal,
): AsyncGenerator<number> {
  const options: Docker.ContainerInspectOptions & { size: true } = { size: true };
  while (!signal.aborted) {
    try {
      await sleep(INTERVAL_MS, undefined, { signal, ref: false });
      yield sized.parse(await container.inspect(options)).SizeRw;
    } catch {
      // A container that has gone is noticed by its channel, which fires the signal.
    }
  }
}
