import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { html } from "hono/html";
import { type ApiDescription, apiReference } from "./api-reference.ts";
import { type Html, helpPage } from "./layout.ts";
import { MANUAL_FOLDER } from "./manual.ts";
import { manualPages } from "./manual-pages.ts";

/**
 * The manual and the API reference, as plain pages that are made when first asked for. They hold
 * nothing of this lab's courses or people, so they need no login, and stay open during an exam.
 */
export function helpRoutes(description: object, apiRoot: string): Hono {
  let manual: Map<string, Html> | undefined;
  let reference: Html | undefined;
  const image = serveStatic({
    root: MANUAL_FOLDER,
    rewriteRequestPath: (path) => path.slice("/help".length),
  });
  return new Hono()
    .get("/help", (c) => c.redirect("/help/"))
    .get("/help/api", (c) => {
      reference ??= apiReference(description as ApiDescription, apiRoot);
      return c.html(reference);
    })
    .get("/help/images/*", image)
    .get("/help/*", (c) => {
      manual ??= manualPages();
      const page = manual.get(c.req.path);
      return page ? c.html(page) : c.html(missingPage(), 404);
    });
}

function missingPage(): Html {
  const body = html`<h1>Page not found</h1>
    <p>The manual has no such page. Look for it in <a href="/help/">the contents</a>.</p>`;
  return helpPage({ title: "Page not found", href: "", body, menu: [] });
}
