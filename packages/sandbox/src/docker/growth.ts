import type Docker from "dockerode";
import { z } from "zod";
import { inTime } from "./engine.ts";

const sized = z.object({ SizeRw: z.number() });

/**
 * The size of a container's writable layer. Docker can put no limit on that layer on most file
 * systems, so it has to be watched.
 */
export async function writtenBytes(container: Docker.Container): Promise<number> {
  const options: Docker.ContainerInspectOptions & { size: true } = { size: true };
  return sized.parse(await inTime(container.inspect(options))).SizeRw;
}
