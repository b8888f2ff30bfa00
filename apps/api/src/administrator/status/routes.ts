import { labLoad } from "@shellyard/db";
import { labStatus } from "@shellyard/protocol";
import { anyStaff } from "../../shared/access/rules.ts";
import { answerInTime } from "../../shared/lab/answer-in-time.ts";
import { feature, json, route } from "../../shared/routing/route.ts";

export const statusRoutes = feature().openapi(
  route(anyStaff, {
    method: "get",
    path: "/status",
    summary: "Read the state of the lab's workers",
    responses: { 200: json(labStatus, "The workers that are alive, and the queue.") },
  }),
  async (c) => {
    const { db, bus } = c.var.lab;
    const [load, redis] = await Promise.all([labLoad(db), answerInTime(bus.redis.ping())]);
    return c.json({ ...load, redis: redis !== undefined }, 200);
  },
);
