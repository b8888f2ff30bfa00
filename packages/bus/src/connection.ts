import { readFileSync } from "node:fs";
import { Redis, type RedisOptions } from "ioredis";

const TIMEOUT_MS = 5_000;

/** With `?sslrootcert=FILE`, as in a Postgres URL, only that authority may vouch for the server. */
export function tlsOptions(url: string): Pick<RedisOptions, "tls"> {
  const file = new URL(url).searchParams.get("sslrootcert");
  return file ? { tls: { ca: readFileSync(file) } } : {};
}

/** Connects once, and rejects with the cause if Redis does not answer. */
export async function pingRedis(url: string): Promise<void> {
  const redis = new Redis(url, {
    ...tlsOptions(url),
    retryStrategy: () => null,
    connectTimeout: TIMEOUT_MS,
    commandTimeout: TIMEOUT_MS,
  });
  // A command only learns that the connection closed; the event says why.
  let cause: unknown;
  redis.on("error", (error) => {
    cause ??= error;
  });
  try {
    await redis.ping();
  } catch (error) {
    throw cause ?? error;
  } finally {
    redis.disconnect();
  }
}
