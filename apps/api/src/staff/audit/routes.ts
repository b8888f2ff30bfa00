import { Readable } from "node:stream";
import { appendAudit, listAudit, readAudit, reviewAudit, verifyAudit } from "@shellyard/db";
import {
  auditExportQuery,
  auditItem,
  auditQuery,
  auditReview,
  auditVerification,
  pageOf,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseStaff } from "../../shared/access/rules.ts";
import { download } from "../../shared/http/download.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { auditCsv, jsonLines } from "./export.ts";

const FORMATS = {
  csv: { type: "text/csv", write: auditCsv },
  jsonl: { type: "application/x-ndjson", write: jsonLines },
};

export const auditRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/audit",
      summary: "Search a course's audit log",
      request: { params: byId, query: auditQuery },
      responses: { 200: json(pageOf(auditItem), "The rows, newest first.") },
    }),
    async (c) => c.json(await listAudit(c.var.lab.db, c.var.course.id, c.req.valid("query")), 200),
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/audit/export",
      summary: "Download the rows that match, as CSV or JSON Lines",
      request: { params: byId, query: auditExportQuery },
      responses: {
        200: {
          description: "Every row that matches, newest first, sent as it is read.",
          content: {
            [FORMATS.csv.type]: { schema: { type: "string" } },
            [FORMATS.jsonl.type]: { schema: { type: "string" } },
          },
        },
      },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { format, ...filter } = c.req.valid("query");
      // The filter's values stay out: they may name a student, and would outlive an erasure.
      const reason = `Exported the audit as ${format}, filtered by ${Object.keys(filter).join(", ")}.`;
      const by = { courseId: course.id, actorId: user.id };
      await lab.db.transaction((tx) =>
        appendAudit(tx, { ...by, kind: "staff", rule: "audit-exported", reason }),
      );

      const { type, write } = FORMATS[format];
      const text = write(readAudit(lab.db, course.id, filter));
      const body = Readable.toWeb(Readable.from(text, { objectMode: false }));
      const headers = download(`audit.${format}`, `${type}; charset=utf-8`);
      return c.body(body as ReadableStream, 200, headers);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "put",
      path: "/courses/{id}/audit/reviews",
      summary: "Mark rows as reviewed, or take the mark back",
      request: { params: byId, body: jsonBody(auditReview) },
      responses: { 200: json(z.object({}), "Done for all of them.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      await reviewAudit(lab.db, { courseId: course.id, actorId: user.id }, c.req.valid("json"));
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/audit/verification",
      summary: "Check the audit's hash chain from end to end",
      request: { params: byId },
      responses: { 200: json(auditVerification, "What the check found.") },
    }),
    async (c) => c.json(await verifyAudit(c.var.lab.db, c.var.course.id), 200),
  );
