import {
  listAttempts,
  listExtensions,
  listRegrades,
  requestRegrade,
  requireAssignment,
  setExtension,
  withResultHeld,
} from "@shellyard/db";
import {
  attemptQuery,
  attemptView,
  extensionRequest,
  extensionView,
  pageOf,
  regradeRequest,
  regradeView,
  sectionFilter,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseInstructor, courseMember, courseStaff } from "../../shared/access/rules.ts";
import { actorOf, assignmentOf, byAssignment } from "../../shared/coursework/assignments.ts";
import { feature, json, jsonBody, route } from "../../shared/routing/route.ts";

export const markingRoutes = feature()
  .openapi(
    route(courseMember, {
      method: "get",
      path: "/courses/{id}/assignments/{assignmentId}/attempts",
      summary: "List an assignment's attempts, newest first",
      request: { params: byAssignment, query: attemptQuery },
      responses: { 200: json(pageOf(attemptView), "Staff get everyone's, a student their own.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { assignmentId } = c.req.valid("param");
      const { id, resultsHeld } = await assignmentOf(lab.db, c.var, assignmentId);
      const query = c.req.valid("query");
      const student = course.role === "student" ? user.login : query.student;
      const which = { courseId: course.id, assignmentId: id };
      const page = await listAttempts(lab.db, which, { ...query, student });
      const held = resultsHeld && course.role === "student";
      return c.json(held ? { ...page, items: page.items.map(withResultHeld) } : page, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/assignments/{assignmentId}/extensions",
      summary: "List an assignment's extensions",
      request: { params: byAssignment, query: sectionFilter },
      responses: { 200: json(pageOf(extensionView), "The extensions, in one page.") },
    }),
    async (c) => {
      const { db } = c.var.lab;
      const { id } = await requireAssignment(db, actorOf(c.var, c.req.valid("param")));
      return c.json(
        { items: await listExtensions(db, id, c.req.valid("query")), nextCursor: null },
        200,
      );
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/assignments/{assignmentId}/extensions",
      summary: "Give one student a later due time, or take it away",
      request: { params: byAssignment, body: jsonBody(extensionRequest) },
      responses: { 200: json(z.object({}), "It applies to their past attempts too.") },
    }),
    async (c) => {
      await setExtension(c.var.lab.db, actorOf(c.var, c.req.valid("param")), c.req.valid("json"));
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/assignments/{assignmentId}/regrades",
      summary: "List an assignment's latest regrades",
      request: { params: byAssignment },
      responses: { 200: json(pageOf(regradeView), "Newest first, in one page.") },
    }),
    async (c) => {
      const { db } = c.var.lab;
      const { id } = await requireAssignment(db, actorOf(c.var, c.req.valid("param")));
      return c.json({ items: await listRegrades(db, id), nextCursor: null }, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/assignments/{assignmentId}/regrades",
      summary: "Mark an exercise's attempts again, by its newest proven version",
      request: { params: byAssignment, body: jsonBody(regradeRequest) },
      responses: { 200: json(z.object({}), "The list of regrades will have the outcome.") },
    }),
    async (c) => {
      const { db, bus } = c.var.lab;
      await requestRegrade(db, actorOf(c.var, c.req.valid("param")), c.req.valid("json").exercise);
      bus.jobs.exercise();
      return c.json({}, 200);
    },
  );
