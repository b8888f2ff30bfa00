import type { Settings } from "@shellyard/protocol";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

/** Who may show a reply in a frame, and where its forms may go. */
export interface Framing {
  sites: string[];
  formTargets: string[];
}

type Options = NonNullable<Parameters<typeof secureHeaders>[0]>;

const PAGE_POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  // xterm.js draws with style elements and attributes that it makes as it goes.
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", "blob:", "data:"],
  fontSrc: ["'self'"],
  connectSrc: ["'self'"],
  manifestSrc: ["'self'"],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

/** No reply of the API may act as a page, since it may be a student's file. */
const API_POLICY = { defaultSrc: ["'none'"], frameAncestors: ["'none'"], sandbox: [] };

export function securityHeaders({ SHELLYARD_PUBLIC_URL }: Settings): MiddlewareHandler {
  const common: Options = {
    xFrameOptions: "DENY",
    referrerPolicy: "same-origin",
    permissionsPolicy: { camera: [], geolocation: [], microphone: [], payment: [], usb: [] },
    strictTransportSecurity: SHELLYARD_PUBLIC_URL?.startsWith("https:")
      ? "max-age=31536000"
      : false,
  };
  // A lesson's figure sets a policy of its own, which must not be overwritten.
  const forApi = secureHeaders({ ...common, contentSecurityPolicy: API_POLICY, overwrite: false });
  const forPages = secureHeaders({ ...common, contentSecurityPolicy: PAGE_POLICY });
  const forFramedPages = ({ sites, formTargets }: Framing): MiddlewareHandler =>
    secureHeaders({
      ...common,
      contentSecurityPolicy: {
        ...PAGE_POLICY,
        formAction: ["'self'", ...formTargets],
        frameAncestors: sites,
      },
      xFrameOptions: false,
      // An LMS that has opened a window waits for that window to answer it.
      crossOriginOpenerPolicy: false,
    });

  return async (c, next) => {
    if (c.req.path.startsWith("/api/")) {
      await forApi(c, next);
      // A cached reply could be read after a logout.
      c.res.headers.set("Cache-Control", "no-store");
      return;
    }
    // The route runs first, because only it knows whether an LMS may frame its reply.
    await next();
    const framing: Framing | undefined = c.get("framing");
    const setHeaders = framing?.sites.length ? forFramedPages(framing) : forPages;
    await setHeaders(c, async () => {});
  };
}
