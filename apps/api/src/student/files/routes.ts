import { hash } from "node:crypto";
import { posix } from "node:path";
import { fileEntry, LIMITS, pageOf, workspacePath } from "@shellyard/protocol";
import { z } from "zod";
import { sessionOwner } from "../../shared/access/rules.ts";
import { binaryContent, download } from "../../shared/http/download.ts";
import { zipContent, zipDownload } from "../../shared/http/zip.ts";
import { WITH_SLASHES } from "../../shared/routing/openapi.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { askWorker } from "../../shared/sessions/worker.ts";
import { folderEntries } from "./folder-entries.ts";

const FILE = `/sessions/{id}/files/{path}${WITH_SLASHES}` as const;
const byPath = byId.extend({ path: workspacePath });
const inFolder = z.object({ path: workspacePath.default(".") });
const conditions = z.object({
  "if-match": z
    .string()
    .regex(/^(W\/)?"[0-9a-f]{64}"$/, "must be the ETag of a download")
    .optional()
    .describe("Writes only over the version with this ETag."),
  "if-none-match": z.literal("*").optional().describe("Writes only a new file."),
});
const entityTag = (bytes: Uint8Array): string => `"${hash("sha256", bytes)}"`;
const rawBytes = binaryContent("application/octet-stream");

export const fileRoutes = feature()
  .openapi(
    route(sessionOwner, {
      method: "get",
      path: "/sessions/{id}/directory",
      summary: "List a directory of the workspace",
      request: { params: byId, query: inFolder },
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
      responses: { 200: { description: "The file's bytes, with an ETag.", content: rawBytes } },
    }),
    async (c) => {
      const { path } = c.req.valid("param");
      const { lab, user, session } = c.var;
      const bytes = await lab.requestLimits.transfer(user.id, () =>
        askWorker(lab, session, "readFile", { path }),
      );
      const headers = { ...download(posix.basename(path)), ETag: entityTag(bytes) };
      return c.body(new Uint8Array(bytes), 200, headers);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "put",
      path: FILE,
      summary: "Write a file of the workspace, making its parent folders",
      maxBodyBytes: LIMITS.fileBytes,
      request: { params: byPath, headers: conditions, body: { required: true, content: rawBytes } },
      responses: { 200: json(z.object({ path: z.string(), size: z.int() }), "It is written.") },
    }),
    async (c) => {
      const { path } = c.req.valid("param");
      const bytes = Buffer.from(await c.req.arrayBuffer());
      const { "if-match": tag, "if-none-match": onlyNew } = c.req.valid("header");
      const over = onlyNew ? null : tag?.split('"')[1];
      await askWorker(c.var.lab, c.var.session, "writeFile", { path, bytes, over });
      return c.json({ path, size: bytes.length }, 200, { ETag: entityTag(bytes) });
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "delete",
      path: FILE,
      summary: "Delete a file of the workspace, or a folder with all that it holds",
      request: { params: byPath },
      responses: { 204: { description: "It is gone." } },
    }),
    async (c) => {
      await askWorker(c.var.lab, c.var.session, "removeFile", { path: c.req.valid("param").path });
      return c.body(null, 204);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "post",
      path: "/sessions/{id}/rename",
      summary: "Rename or move a file or a folder of the workspace",
      request: {
        params: byId,
        body: jsonBody(z.object({ path: workspacePath, to: workspacePath })),
      },
      responses: { 204: { description: "It has the new path. One that is taken is refused." } },
    }),
    async (c) => {
      await askWorker(c.var.lab, c.var.session, "moveFile", c.req.valid("json"));
      return c.body(null, 204);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "post",
      path: "/sessions/{id}/directory",
      summary: "Make a directory in the workspace, with its parents",
      request: { params: byId, body: jsonBody(z.object({ path: workspacePath })) },
      responses: { 204: { description: "It is made." } },
    }),
    async (c) => {
      await askWorker(c.var.lab, c.var.session, "makeDirectory", c.req.valid("json"));
      return c.body(null, 204);
    },
  )
  .openapi(
    route(sessionOwner, {
      method: "get",
      path: "/sessions/{id}/directory.zip",
      summary: "Download a directory of the workspace as a zip",
      request: { params: byId, query: inFolder },
      responses: {
        200: {
          description: "The directory, with its modes and links.",
          content: zipContent,
        },
      },
    }),
    async (c) => {
      const { path } = c.req.valid("query");
      const name = path === "." ? "workspace" : posix.basename(path);
      const entries = await folderEntries(c.var.lab, c.var.session, { path, name });
      return c.body(...zipDownload(`${name}.zip`, entries));
    },
  );
