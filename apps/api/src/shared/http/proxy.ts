import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context } from "hono";
import type { LabEnv } from "../lab/lab.ts";

/** What a trusted proxy says. Only the last entry is its own: a caller can write those before. */
export function forwarded<E extends LabEnv>(
  c: Context<E>,
  field: "For" | "Host" | "Proto",
): string | undefined {
  if (!c.var.lab.settings.SHELLYARD_TRUST_PROXY) return undefined;
  return c.req.header(`X-Forwarded-${field}`)?.split(",").at(-1)?.trim();
}

export function callerAddress<E extends LabEnv>(c: Context<E>): string {
  return forwarded(c, "For") ?? getConnInfo(c).remote.address ?? "unknown";
}
