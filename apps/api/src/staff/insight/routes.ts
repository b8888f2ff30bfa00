import { readInsight } from "@shellyard/db";
import { assignmentFilter, insight } from "@shellyard/protocol";
import { courseStaff } from "../../shared/access/rules.ts";
import { byId, feature, json, route } from "../../shared/routing/route.ts";

export const insightRoutes = feature().openapi(
  route(courseStaff, {
    method: "get",
    path: "/courses/{id}/insight",
    summary: "Read how a course, or one assignment, is going",
    request: { params: byId, query: assignmentFilter },
    responses: { 200: json(insight, "Sums over the course's students.") },
  }),
  async (c) => {
    const { assignmentId, ...filter } = c.req.valid("query");
    return c.json(await readInsight(c.var.lab.db, c.var.course.id, assignmentId, filter), 200);
  },
);
