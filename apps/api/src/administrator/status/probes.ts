import { getConnInfo } from "@hono/node-server/conninfo";
import { liveWorkers } from "@shellyard/db";
import { LabError } from "@shellyard/protocol";
import { Hono } from "hono";
import { prometheusContentType } from "prom-client";
import { answerInTime } from "../../shared/lab/answer-in-time.ts";
import type { LabEnv } from "../../shared/lab/lab.ts";
import { mayReadMetrics } from "./metrics-access.ts";

/** For load balancers and Prometheus. They need no login, and say nothing of any person. */
export const probeRoutes = new Hono<LabEnv>()
  .get("/healthz", (c) => c.json({ ok: true }))
  .get("/readyz", async (c) => {
    const { db, bus } = c.var.lab;
    const [workers, pong] = await Promise.all([
      answerInTime(liveWorkers(db)),
      answerInTime(bus.redis.ping()),
    ]);
    const faults = [
      !workers && "Postgres does not answer.",
      !pong && "Redis does not answer.",
      workers?.length === 0 && "No worker is running.",
    ].filter(Boolean);
    if (faults.length > 0) throw new LabError("unavailable", faults.join(" "));
    return c.json({ ok: true });
  })
  .get("/metrics", async (c) => {
    const { metrics, settings } = c.var.lab;
    if (!mayReadMetrics(c.req.raw, getConnInfo(c).remote.address, settings)) {
      const how = "Set SHELLYARD_METRICS_TOKEN, and send it as a bearer token.";
      throw new LabError("forbidden", `Metrics are closed to other machines. ${how}`);
    }
    return c.body(await metrics.read(), 200, { "Content-Type": prometheusContentType });
  });
