import type { MiddlewareHandler } from "hono";

/** `?q=&decision=`, as an untouched form sends it, filters nothing. */
export const dropBlankParameters: MiddlewareHandler = (c, next) => {
  const url = new URL(c.req.url);
  const filled = [...url.searchParams].filter(([, value]) => value !== "");
  if (filled.length < url.searchParams.size) {
    url.search = new URLSearchParams(filled).toString();
    c.req.raw = new Request(url, c.req.raw);
  }
  return next();
};

/** An empty body is no body, whatever content type a client names out of habit. */
export const dropEmptyBody: MiddlewareHandler = async (c, next) => {
  if ((await c.req.text()) === "") {
    const { url, method, signal } = c.req.raw;
    const headers = new Headers(c.req.raw.headers);
    headers.delete("content-type");
    c.req.raw = new Request(url, { method, headers, signal });
  }
  await next();
};
