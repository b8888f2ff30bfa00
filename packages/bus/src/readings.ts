import type { Channels } from "./channels.ts";

const KEPT_SECONDS = 60;

/** Each worker's latest metrics, which any API process serves, since a worker has no port. */
export interface Readings {
  post(worker: string, metrics: object[]): Promise<void>;
  /** One list for each of the workers that has posted. */
  of(workers: string[]): Promise<object[][]>;
}

export function readings(channels: Channels): Readings {
  const { redis } = channels;
  const keyOf = (worker: string): string => channels.key(`metrics:${worker}`);
  return {
    async post(worker, metrics) {
      await redis.set(keyOf(worker), JSON.stringify(metrics), "EX", KEPT_SECONDS);
    },
    async of(workers) {
      const posted = workers.length > 0 ? await redis.mget(workers.map(keyOf)) : [];
      return posted.filter((text) => text !== null).map((text) => JSON.parse(text));
    },
  };
}
