import { listHistory } from "@shellyard/db";
import { courseHistoryQuery, historyItem, ownHistoryQuery, pageOf } from "@shellyard/protocol";
import { courseStaff, signedIn } from "../../shared/access/rules.ts";
import { byId, feature, json, route } from "../../shared/routing/route.ts";

const responses = { 200: json(pageOf(historyItem), "The commands, newest first.") };

export const historyRoutes = feature()
  .openapi(
    route(signedIn, {
      method: "get",
      path: "/history",
      summary: "List the commands run in the caller's sandboxes",
      request: { query: ownHistoryQuery },
      responses,
    }),
    async (c) => {
      const { lab, user } = c.var;
      return c.json(await listHistory(lab.db, { ...c.req.valid("query"), userId: user.id }), 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/history",
      summary: "List the commands run in a course",
      request: { params: byId, query: courseHistoryQuery },
      responses,
    }),
    async (c) => {
      const query = { ...c.req.valid("query"), courseId: c.var.course.id };
      return c.json(await listHistory(c.var.lab.db, query), 200);
    },
  );
