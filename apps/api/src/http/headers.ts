import type { Settings } from "@shellyard/protocol";
import type { MiddlewareHandler } from "hono";

const EVERY_REPLY = {
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  "Referrer-Policy": "same-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=(), usb=()",
};

const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // xterm.js draws with style elements and attributes that it makes as it goes.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "font-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

/** Nothing from the API, a student's file least of all, may act as a page or outlive a logout. */
const API_REPLY = {
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'; sandbox",
  "Cache-Control": "no-store",
};

export function securityHeaders({ SHELLYARD_PUBLIC_URL }: Settings): MiddlewareHandler {
  const overTls = SHELLYARD_PUBLIC_URL?.startsWith("https:");
  const common = {
    ...EVERY_REPLY,
    ...(overTls && { "Strict-Transport-Security": "max-age=31536000" }),
  };
  const forApi = Object.entries({ ...common, ...API_REPLY });
  const forPages = Object.entries({ ...common, "Content-Security-Policy": PAGE_POLICY });
  return async (c, next) => {
    await next();
    for (const [name, value] of c.req.path.startsWith("/api/") ? forApi : forPages) {
      // A figure brings a policy of its own.
      if (!c.res.headers.has(name) || name !== "Content-Security-Policy")
        c.res.headers.set(name, value);
    }
  };
}
