import { LabError } from "@shellyard/protocol";
import type { Context, MiddlewareHandler } from "hono";
import { forwarded } from "../http/proxy.ts";
import { wantsWebSocket } from "../http/websocket.ts";
import type { LabEnv } from "../lab/lab.ts";
import { credentialOf } from "./credentials.ts";

/**
 * Keeps other sites' pages from writing or opening a terminal. SameSite alone would not: to a
 * browser, every port of a host and every host of a campus is the same site.
 */
export const checkOrigin: MiddlewareHandler<LabEnv> = (c, next) => {
  const reads = c.req.method === "GET" || c.req.method === "HEAD";
  if (reads && !wantsWebSocket(c.req.header("Upgrade"))) return next();

  const origin = c.req.header("Origin");
  if (origin === undefined && credentialOf(c)?.sentAs === "cookie") {
    throw new LabError("forbidden", "Send an Origin header with a cookie, or use a bearer token.");
  }
  if (origin !== undefined && !isOwn(c, origin)) {
    const fix = "If the lab is behind a proxy, set SHELLYARD_PUBLIC_URL to its address.";
    throw new LabError("forbidden", `This request came from another site's page. ${fix}`);
  }
  return next();
};

function isOwn(c: Context<LabEnv>, origin: string): boolean {
  const url = URL.parse(origin);
  if (!url) return false;
  const published = URL.parse(c.var.lab.settings.SHELLYARD_PUBLIC_URL ?? "");
  if (url.host === published?.host) return url.origin === published.origin;
  return url.host === (forwarded(c, "Host") ?? c.req.header("Host"));
}
