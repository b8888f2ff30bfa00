import { type Db, labLoad } from "@shellyard/db";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Viewers } from "../access/viewers.ts";
import { answers } from "./probes.ts";

export interface Metrics {
  registry: Registry;
  requestSeconds: Histogram<"method" | "route" | "status">;
}

export function createMetrics(db: Db, viewers: Viewers): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  new Gauge({
    name: "shellyard_connections",
    help: "Event streams and terminals open on this process.",
    labelNames: ["kind"],
    registers,
    collect() {
      for (const kind of ["events", "terminal"]) {
        this.set(
          { kind },
          viewers.count((connection) => connection.kind === kind),
        );
      }
    },
  });
  new Gauge({
    name: "shellyard_sandboxes",
    help: "Across the lab: sandboxes running, sessions queued for one, and the workers' capacity.",
    labelNames: ["count"],
    registers,
    async collect() {
      const load = await answers(labLoad(db));
      this.reset();
      if (!load) return;
      const total = (field: "sessions" | "capacity"): number =>
        load.workers.reduce((sum, worker) => sum + worker[field], 0);
      this.set({ count: "running" }, total("sessions"));
      this.set({ count: "queued" }, load.queued);
      this.set({ count: "capacity" }, total("capacity"));
    },
  });
  const requestSeconds = new Histogram({
    name: "shellyard_request_seconds",
    help: "Time from a request to the start of its reply.",
    labelNames: ["method", "route", "status"],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 5, 30],
    registers,
  });
  return { registry, requestSeconds };
}
