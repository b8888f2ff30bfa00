import type { Settings } from "@shellyard/protocol";
import type { MiddlewareHandler } from "hono";

/** Who may show a reply in a frame, and where its forms may go. */
export interface Framing {
  sites: string[];
  formTargets: string[];
}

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
].join("; ");

function pagePolicy({ sites, formTargets }: Framing = { sites: [], formTargets: [] }): string {
  const forms = ["'self'", ...formTargets].join(" ");
  return `${PAGE_POLICY}; form-action ${forms}; frame-ancestors ${sites.join(" ") || "'none'"}`;
}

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
  const forPages = Object.entries({ ...common, "Content-Security-Policy": pagePolicy() });
  return async (c, next) => {
    await next();
    for (const [name, value] of c.req.path.startsWith("/api/") ? forApi : forPages) {
      // A figure brings a policy of its own.
      if (!c.res.headers.has(name) || name !== "Content-Security-Policy")
        c.res.headers.set(name, value);
    }
    const framing: Framing | undefined = c.get("framing");
    if (!framing?.sites.length) return;
    c.res.headers.set("Content-Security-Policy", pagePolicy(framing));
    c.res.headers.delete("X-Frame-Options");
    // An LMS that has opened a window waits for that window to answer it.
    c.res.headers.delete("Cross-Origin-Opener-Policy");
  };
}
