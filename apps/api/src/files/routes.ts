import { posix } from "node:path";
import { fileEntry, LIMITS, pageOf, workspacePath } from "@shellyard/protocol";
import { z } from "zod";
import { sessionOwner } from "../access/rules.ts";
import { download } from "../http/download.ts";
import { WITH_SLASHES } from "../http/openapi.ts";
import { byId, feature, json, route } from "../http/route.ts";
import { askWorker } from "../sessions/worker.ts";

const FILE = `/sessions/{id}/files/{path}${WITH_SLASHES}` as const;
const byPath = byId.extend({ path: workspacePath });
const rawBytes = {
  "application/octet-stream": { schema: { type: "string", format: "binary" } },
} as const;

export const fileRoutes = feature()
  .openapi(
    route(sessionOwner, {
      method: "get",
      path: "/sessions/{id}/directory",
      summary: "List a directory of the workspace",
      request: { params: byId, query: z.object({ path: workspacePath.default(".") }) },
      responses: { 200: json(pageOf(fileEntry), "Its entries, in one page.") },
    }),
    async (c) => {
      const items = await askWorker(c.var.lab, c.var.session, "listFiles", c.req.valid("query"));
      return c.json({ items, nextCursor: null }, 200);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "get",
      path: FILE,
      summary: "Download a file of the workspace",
      request: { params: byPath },
      responses: { 200: { description: "The file's bytes.", content: rawBytes } },
    }),
    async (c) => {
      const { path } = c.req.valid("param");
      const { lab, user, session } = c.var;
      const bytes = await lab.requestLimits.transfer(user.id, () =>
        askWorker(lab, session, "readFile", { path }),
      );
      return c.body(new Uint8Array(bytes), 200, download(posix.basename(path)));
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "put",
      path: FILE,
      summary: "Write a file of the workspace, making its parent folders",
      maxBodyBytes: LIMITS.fileBytes,
      request: { params: byPath, body: { required: true, content: rawBytes } },
      responses: { 200: json(z.object({ path: z.string(), size: z.int() }), "It is written.") },
    }),
    async (c) => {
      const { path } = c.req.valid("param");
      const bytes = Buffer.from(await c.req.arrayBuffer());
      await askWorker(c.var.lab, c.var.session, "writeFile", { path, bytes });
      return c.json({ path, size: bytes.length }, 200);
    },
  );
