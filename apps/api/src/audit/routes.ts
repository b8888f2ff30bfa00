import { listAudit } from "@shellyard/db";
import { auditItem, auditQuery, pageOf } from "@shellyard/protocol";
import { courseStaff } from "../access/rules.ts";
import { byId, feature, json, route } from "../http/route.ts";

export const auditRoutes = feature().openapi(
  route(courseStaff, {
    method: "get",
    path: "/courses/{id}/audit",
    summary: "Search a course's audit log",
    request: { params: byId, query: auditQuery },
    responses: { 200: json(pageOf(auditItem), "The rows, newest first.") },
  }),
  async (c) => c.json(await listAudit(c.var.lab.db, c.var.course.id, c.req.valid("query")), 200),
);
