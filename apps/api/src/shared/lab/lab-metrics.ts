import type { Bus } from "@shellyard/bus";
import { type Db, type LabActivity, labActivity, labLoad } from "@shellyard/db";
import type { LabStatus } from "@shellyard/protocol";
import { AggregatorRegistry, Gauge, type PrometheusContentType, type Registry } from "prom-client";
import { answerInTime } from "./answer-in-time.ts";

/** The whole lab's metrics, the same from every API process. Any that cannot be read are left out. */
export async function readLabMetrics(db: Db, bus: Bus): Promise<Registry> {
  const [load, activity, pong] = await Promise.all([
    answerInTime(labLoad(db)),
    answerInTime(labActivity(db)),
    answerInTime(bus.redis.ping()),
  ]);
  const names = load?.workers.map(({ name }) => name) ?? [];
  const posted = pong && (await answerInTime(bus.readings.of(names)));
  const registry = AggregatorRegistry.aggregate<PrometheusContentType>(posted || []);

  const gauge: AddGauge = (name, help, label, values) => {
    const metric = new Gauge({ name, help, labelNames: [label], registers: [registry] });
    for (const [key, value] of Object.entries(values)) metric.labels(key).set(value);
  };
  gauge("shellyard_service_up", "Whether a service answers.", "service", {
    postgres: load ? 1 : 0,
    redis: pong ? 1 : 0,
  });
  if (load) describeLoad(load, gauge);
  if (activity) describeActivity(activity, gauge, registry);
  return registry;
}

type AddGauge = (name: string, help: string, label: string, values: Record<string, number>) => void;

function describeLoad({ workers, queued }: Omit<LabStatus, "redis">, gauge: AddGauge): void {
  const total = (field: "sessions" | "capacity"): number =>
    workers.reduce((sum, worker) => sum + worker[field], 0);
  const help = "Sandboxes running, sessions queued for one, and the workers' capacity.";
  gauge("shellyard_sandboxes", help, "count", {
    running: total("sessions"),
    queued,
    capacity: total("capacity"),
  });
  const draining = workers.filter((worker) => worker.draining).length;
  gauge("shellyard_workers", "Workers that are alive.", "state", {
    serving: workers.length - draining,
    draining,
  });
}

function describeActivity(
  { sessions, turns }: LabActivity,
  gauge: AddGauge,
  registry: Registry,
): void {
  const counts = (rows: { state: string; count: number }[], states: string[]) =>
    Object.fromEntries(
      states.map((state) => [state, rows.find((row) => row.state === state)?.count ?? 0]),
    );
  const states = ["queued", "starting", "ready", "suspended"];
  gauge("shellyard_sessions", "Sessions that have not ended.", "state", counts(sessions, states));
  gauge(
    "shellyard_open_turns",
    "Turns that have not ended.",
    "state",
    counts(turns, ["queued", "running"]),
  );
  new Gauge({
    name: "shellyard_queue_wait_seconds",
    help: "The time since the session at the front of the queue took its place.",
    registers: [registry],
  }).set(sessions.find(({ state }) => state === "queued")?.seconds ?? 0);
}
