import { LabError } from "@shellyard/protocol";
import { Hono, type MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import type { Logger } from "pino";
import { probeRoutes } from "./administrator/status/probes.ts";
import { helpRoutes } from "./help/routes.ts";
import { ltiEntryPages } from "./lti/entry-pages.ts";
import { API_ROOT, api } from "./routes.ts";
import { checkOrigin } from "./shared/access/origin.ts";
import { errorReply } from "./shared/http/errors.ts";
import { securityHeaders } from "./shared/http/headers.ts";
import { pageRoutes } from "./shared/http/pages.ts";
import type { Lab, LabEnv } from "./shared/lab/lab.ts";
import { describeApi } from "./shared/routing/openapi.ts";

export function createApp(lab: Lab, log: Logger, pages: string): Hono<LabEnv> {
  const description = describeApi(api, API_ROOT);
  // Routes match the path as it was sent: decoded, a file's name could hold a newline, which the
  // router's patterns do not match.
  return new Hono<LabEnv>({ getPath: (request) => new URL(request.url).pathname })
    .use(observe(lab, log), securityHeaders(lab.settings))
    .route("/", ltiEntryPages)
    .use(checkOrigin)
    .route("/", probeRoutes)
    .get(`${API_ROOT}/openapi.json`, (c) => c.json(description))
    .route(API_ROOT, api)
    .route("/", helpRoutes(description, API_ROOT))
    .route("/", pageRoutes(pages))
    .notFound((c) => {
      const hint = `There is no such route. ${API_ROOT}/openapi.json lists them.`;
      return errorReply(new LabError("not_found", hint), c);
    })
    .onError(errorReply);
}

/** Sets `c.var.lab`, and times and logs the request by its route, since a URL may hold user data. */
function observe(lab: Lab, log: Logger): MiddlewareHandler<LabEnv> {
  return async (c, next) => {
    c.set("lab", lab);
    const stopTimer = lab.metrics.requestSeconds.startTimer();
    await next();
    const route = matchedRoutes(c).find(({ path }) => path !== "/*")?.path ?? "other";
    const request = { method: c.req.method, route, status: c.res.status };
    const seconds = stopTimer(request);
    log[request.status === 500 ? "error" : "debug"]({ ...request, seconds }, "request");
  };
}
