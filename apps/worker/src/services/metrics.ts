import { actor, type SessionEvent, turnOutcome, verdict } from "@shellyard/protocol";
import type { SandboxHost } from "@shellyard/sandbox";
import { Counter, Gauge, Histogram, Registry } from "prom-client";

export interface WorkerMetrics {
  startSeconds: Histogram;
  turnSeconds: Histogram;
  /** Counts an event that this worker has stored. */
  count(event: SessionEvent): void;
  read(): Promise<object[]>;
}

export function createMetrics(worker: string, host: Pick<SandboxHost, "warm">): WorkerMetrics {
  const registry = new Registry();
  registry.setDefaultLabels({ worker });
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number): void => {
    const metric: Gauge = new Gauge({ name, help, registers, collect: () => metric.set(read()) });
  };
  const counter = (name: string, help: string, label: string, values: string[]) => {
    const metric = new Counter({ name, help, labelNames: [label], registers });
    // A series that first appears at 1 would show no increase.
    for (const value of values) metric.labels(value).inc(0);
    return metric;
  };
  const timer = (name: string, help: string, buckets: number[]) =>
    new Histogram({ name, help, buckets, registers });

  gauge("shellyard_pool_warm", "Unused sandboxes that are ready.", () => host.warm);
  gauge("shellyard_worker_memory_bytes", "The worker's resident memory.", process.memoryUsage.rss);
  const decisions = counter(
    "shellyard_decisions_total",
    "The policy's decisions.",
    "decision",
    verdict.options,
  );
  const turns = counter("shellyard_turns_total", "Turns ended.", "outcome", turnOutcome.options);
  const replies = counter("shellyard_replies_total", "The tutor's messages.", "source", [
    "model",
    "builtin",
  ]);
  const commands = counter(
    "shellyard_commands_total",
    "Commands finished.",
    "actor",
    actor.options,
  );
  const tokens = counter("shellyard_model_tokens_total", "Tokens that turns used.", "kind", [
    "input",
    "output",
  ]);

  return {
    startSeconds: timer(
      "shellyard_session_start_seconds",
      "Time from leaving the queue to a sandbox with the student's files.",
      [0.025, 0.1, 0.25, 1, 2.5, 10, 30],
    ),
    turnSeconds: timer(
      "shellyard_turn_seconds",
      "Time that a turn takes, with any wait for the model or for an approval.",
      [0.1, 0.5, 2, 5, 15, 60, 300],
    ),
    count({ type, data }) {
      if (type === "policy.decision") decisions.labels(data.decision).inc();
      if (type === "tutor.message") replies.labels(data.source).inc();
      if (type === "command.finished") commands.labels(data.actor).inc();
      if (type !== "turn.ended") return;
      turns.labels(data.outcome).inc();
      for (const [kind, used] of Object.entries(data.tokens ?? {})) {
        if (used > 0) tokens.labels(kind).inc(used);
      }
    },
    read: () => registry.getMetricsAsJSON(),
  };
}
