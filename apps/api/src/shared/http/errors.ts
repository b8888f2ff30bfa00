import { ERROR_STATUS, LabError } from "@shellyard/protocol";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import type { LabEnv } from "../lab/lab.ts";
import { RateLimitError } from "../limits/rate-limit-error.ts";

/** Node's, the driver's and Postgres's own codes for a database that is away or restarting. */
const OUTAGE_CODE = /^(ECONN|ENOTFOUND|EAI_|EHOST|EPIPE|ETIMEDOUT|CONNECT|08|57P0|53300)/;

export const errorBody = z
  .object({ error: z.object({ code: z.string(), message: z.string() }) })
  .meta({ id: "Error" });

export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ("code" in error && OUTAGE_CODE.test(String(error.code))) || isOutage(error.cause);
}

/** The reply to anything thrown. What was not expected is logged, and never shown. */
export function errorReply(thrown: Error, c: Context<LabEnv>): Response {
  const error = expected(thrown);
  if (error instanceof RateLimitError) c.header("Retry-After", String(error.retryAfterSeconds));
  if (error?.code === "unauthenticated") c.header("WWW-Authenticate", "Bearer");
  if (error) {
    const { code, message } = error;
    return c.json({ error: { code, message } }, ERROR_STATUS[code]);
  }

  // A caller that hangs up in mid-upload is no fault of the lab's.
  if (!c.req.raw.signal.aborted) c.var.lab.report(thrown);
  if (isOutage(thrown)) {
    const message = "The lab's database is not answering. Try again in a moment.";
    return errorReply(new LabError("unavailable", message), c);
  }
  const message = "Something went wrong in the lab. If it happens again, tell your instructor.";
  return c.json({ error: { code: "internal", message } }, 500);
}

function expected(thrown: Error): LabError | undefined {
  if (thrown instanceof LabError) return thrown;
  if (!(thrown instanceof HTTPException) || thrown.status >= 500) return undefined;
  return thrown.status === 415
    ? new LabError("unsupported_media_type", "Send the body with Content-Type: application/json.")
    : new LabError("invalid", `${thrown.message}.`);
}
