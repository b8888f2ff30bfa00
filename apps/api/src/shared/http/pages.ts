import { existsSync } from "node:fs";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono, type MiddlewareHandler } from "hono";

/** Serves the built pages, with the compressed copies that the build leaves beside them. */
export function pageRoutes(root: string): Hono {
  if (!existsSync(root)) {
    const advice = "The pages have not been built. Run `npm run build`, and start the lab again.";
    return new Hono().get("/", (c) => c.text(advice, 503));
  }
  const file = serveStatic({ root, precompressed: true });
  const index = serveStatic({ path: join(root, "index.html"), precompressed: true });
  // Routing happens in the browser, so every address that a person opens gets index.html.
  const page: MiddlewareHandler = async (c, next) => {
    const opened = c.req.header("Accept")?.includes("text/html");
    return opened && !/^\/(api|assets)\//.test(c.req.path) ? index(c, next) : next();
  };
  return new Hono().get("*", caching, file, page);
}

const caching: MiddlewareHandler = async (c, next) => {
  await next();
  // An asset's name holds its hash. The rest must be fetched again to learn of an upgrade.
  const lasting = c.res.ok && c.req.path.startsWith("/assets/");
  c.res.headers.set("Cache-Control", lasting ? "public, max-age=31536000, immutable" : "no-cache");
  c.res.headers.set("Vary", "Accept-Encoding");
};
