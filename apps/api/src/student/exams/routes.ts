import { giveTimeBack, listSittings, requireAssignment, setExtraTime } from "@shellyard/db";
import {
  assignmentView,
  extraTimeRequest,
  pageOf,
  sectionFilter,
  studentSitting,
  timeBackRequest,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseInstructor, courseMember, courseStaff } from "../../shared/access/rules.ts";
import { actorOf, assignmentOf, byAssignment } from "../../shared/coursework/assignments.ts";
import { feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { handInNow } from "./hand-in.ts";

export const examRoutes = feature()
  .openapi(
    route(courseMember, {
      method: "post",
      path: "/courses/{id}/assignments/{assignmentId}/hand-in",
      summary: "End the caller's exam or timed assignment now, and have its work collected",
      duringExam: "open",
      request: { params: byAssignment },
      responses: { 200: json(assignmentView, "The assignment. Handing in twice counts once.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const { id } = await assignmentOf(lab.db, c.var, c.req.valid("param").assignmentId);
      await handInNow(lab, { assignmentId: id, userId: user.id });
      return c.json(await assignmentOf(lab.db, c.var, id), 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/assignments/{assignmentId}/sittings",
      summary: "List who has started an assignment, and their time left",
      request: { params: byAssignment, query: sectionFilter },
      responses: { 200: json(pageOf(studentSitting), "Every student, in one page.") },
    }),
    async (c) => {
      const { db } = c.var.lab;
      const { id } = await requireAssignment(db, actorOf(c.var, c.req.valid("param")));
      return c.json(
        { items: await listSittings(db, id, c.req.valid("query")), nextCursor: null },
        200,
      );
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "put",
      path: "/courses/{id}/assignments/{assignmentId}/extra-time",
      summary: "Set the minutes that one student has beyond the class's",
      request: { params: byAssignment, body: jsonBody(extraTimeRequest) },
      responses: { 200: json(z.object({}), "It applies whether or not they have started.") },
    }),
    async (c) => {
      await setExtraTime(c.var.lab.db, actorOf(c.var, c.req.valid("param")), c.req.valid("json"));
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: "/courses/{id}/assignments/{assignmentId}/time-back",
      summary: "Give time back to one student or to all, also after their end",
      request: { params: byAssignment, query: sectionFilter, body: jsonBody(timeBackRequest) },
      responses: { 200: json(z.object({ students: z.int() }), "How many were given it.") },
    }),
    async (c) => {
      const { db, viewers } = c.var.lab;
      const by = actorOf(c.var, c.req.valid("param"));
      const students = await giveTimeBack(db, by, {
        ...c.req.valid("json"),
        ...c.req.valid("query"),
      });
      await viewers.review();
      return c.json({ students }, 200);
    },
  );
