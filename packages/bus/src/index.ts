import type { Redis } from "ioredis";
import { Calls } from "./calls.ts";
import { type BusOptions, Channels } from "./channels.ts";
import { Jobs } from "./jobs.ts";
import { type SessionNews, sessionNews } from "./news.ts";
import { type Readings, readings } from "./readings.ts";
import { Terminals } from "./terminals.ts";

export type { Call } from "./calls.ts";
export type { BusOptions } from "./channels.ts";
export type { News } from "./news.ts";
export type { TerminalView, ViewerMessage } from "./terminals.ts";

/** Everything that passes between the API and the workers without being stored. */
export interface Bus {
  jobs: Jobs;
  news: SessionNews;
  calls: Calls;
  terminals: Terminals;
  readings: Readings;
  /** For counters that may be lost, such as rate limits. Name each with `key`. */
  redis: Redis;
  key(name: string): string;
  close(): Promise<void>;
}

export function connectBus(options: BusOptions): Bus {
  const channels = new Channels(options);
  const jobs = new Jobs(channels);
  return {
    jobs,
    news: sessionNews(channels),
    calls: new Calls(channels),
    terminals: new Terminals(channels),
    readings: readings(channels),
    redis: channels.redis,
    key: (name) => channels.key(name),
    async close() {
      await jobs.close();
      channels.close();
    },
  };
}
