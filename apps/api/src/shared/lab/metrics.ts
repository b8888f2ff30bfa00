import type { Bus } from "@shellyard/bus";
import type { Db } from "@shellyard/db";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { readLabMetrics } from "./lab-metrics.ts";
import type { Viewers } from "./viewers.ts";

export interface Metrics {
  requestSeconds: Histogram<"method" | "route" | "status">;
  /** This process's metrics and the lab's, in Prometheus's text format. */
  read(): Promise<string>;
}

export function createMetrics(db: Db, bus: Bus, viewers: Viewers): Metrics {
  const own = new Registry();
  const registers = [own];
  collectDefaultMetrics({ register: own });

  new Gauge({
    name: "shellyard_connections",
    help: "Event streams and terminals open on this process.",
    labelNames: ["kind"],
    registers,
    collect() {
      for (const kind of ["events", "terminal"]) {
        this.labels(kind).set(viewers.count((connection) => connection.kind === kind));
      }
    },
  });
  const requestSeconds = new Histogram({
    name: "shellyard_request_seconds",
    help: "Time from a request to the start of its reply.",
    labelNames: ["method", "route", "status"],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 5, 30],
    registers,
  });

  const gather = async () => Registry.merge([own, await readLabMetrics(db, bus)]).metrics();
  // Scrapes need no login, so those that overlap share one round of queries.
  let reading: Promise<string> | undefined;
  const forget = (): void => {
    reading = undefined;
  };
  return { requestSeconds, read: () => (reading ??= gather().finally(forget)) };
}
