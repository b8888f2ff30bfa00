import type Docker from "dockerode";
import { MIB } from "../shared/limits.ts";
import { inTime } from "./engine.ts";

/** From the measurements in docs/administrators/performance.md. */
const SESSIONS_A_CORE = 250;
/** Three times what an idle student needs, since some are compiling while others read. */
const BYTES_A_SESSION = 48 * MIB;
/** For the system, the engine, and a Postgres, an API and a worker on the same machine. */
const RESERVED_BYTES = 1024 * MIB;
const FEWEST = 5;
/** Linux allows 4,096 PTYs by default, and Docker slows down long before that many containers. */
const MOST = 1_000;

/** How many sessions the engine's machine can be expected to hold. */
export async function engineCapacity(docker: Pick<Docker, "info">): Promise<number> {
  const { NCPU, MemTotal }: { NCPU: number; MemTotal: number } = await inTime(docker.info());
  const byMemory = Math.floor((MemTotal - RESERVED_BYTES) / BYTES_A_SESSION);
  return Math.max(FEWEST, Math.min(NCPU * SESSIONS_A_CORE, byMemory, MOST));
}
