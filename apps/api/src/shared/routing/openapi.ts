import type { OpenAPIHono } from "@hono/zod-openapi";
import type { LabEnv } from "../lab/lab.ts";

type Document = ReturnType<OpenAPIHono["getOpenAPI31Document"]>;

/** Follows a `{parameter}` in a route's path to let it hold slashes. */
export const WITH_SLASHES = "{.+}";

export function describeApi(api: OpenAPIHono<LabEnv>, root: string): Document {
  const document = api.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "Shellyard",
      version: "1",
      description:
        "Each operation's `x-access` says who may call it, and `x-during-exam` whether a student whose exam runs may.",
    },
    security: [{ token: [] }],
  });
  const paths = Object.entries(document.paths ?? {}).map(([path, operations]) => [
    root + path.replace(WITH_SLASHES, ""),
    operations,
  ]);
  const securitySchemes = { token: { type: "http", scheme: "bearer" } } as const;
  return {
    ...document,
    paths: Object.fromEntries(paths),
    components: { ...document.components, securitySchemes },
  };
}
