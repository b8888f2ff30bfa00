import {
  changeAssignment,
  createAssignment,
  deleteAssignment,
  previewChange,
  publishDrafts,
  shiftDrafts,
} from "@shellyard/db";
import {
  assignmentChange,
  assignmentEffects,
  assignmentView,
  draftChoice,
  draftShift,
  newAssignment,
  pageOf,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseInstructor, courseMember } from "../../shared/access/rules.ts";
import {
  actorOf,
  assignmentOf,
  assignmentsOf,
  byAssignment,
} from "../../shared/coursework/assignments.ts";
import { adoptShipped } from "../../shared/coursework/library.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";

export const assignmentRoutes = feature()
  .openapi(
    route(courseMember, {
      method: "get",
      path: "/courses/{id}/assignments",
      summary: "List a course's assignments, with the caller's progress",
      duringExam: "open",
      request: { params: byId },
      responses: {
        200: json(pageOf(assignmentView), "In one page. A student gets the open ones."),
      },
    }),
    async (c) => c.json({ items: await assignmentsOf(c.var.lab.db, c.var), nextCursor: null }, 200),
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/assignments",
      summary: "Set an assignment",
      description: "By default it opens at once and is never due. Its exercises must be proven.",
      request: { params: byId, body: jsonBody(newAssignment) },
      responses: { 200: json(assignmentView, "The assignment.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { exercise = "", exercises = [exercise], ...terms } = c.req.valid("json");
      const by = { courseId: course.id, actorId: user.id };
      const id = await lab.db.transaction(async (tx) => {
        await adoptShipped(tx, course.id, exercises);
        return createAssignment(tx, by, { ...terms, exercises });
      });
      return c.json(await assignmentOf(lab.db, c.var, id), 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/assignments/shift",
      summary: "Move the times of drafts by whole days, on the course's clock",
      request: { params: byId, body: jsonBody(draftShift) },
      responses: { 200: json(z.object({}), "They have moved, and are still drafts.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      await shiftDrafts(lab.db, { courseId: course.id, actorId: user.id }, c.req.valid("json"));
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/assignments/publish",
      summary: "Publish drafts",
      description: "If one is past its due time, none is published.",
      request: { params: byId, body: jsonBody(draftChoice) },
      responses: { 200: json(z.object({}), "Each opens at its planned time, or else at once.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const by = { courseId: course.id, actorId: user.id };
      await publishDrafts(lab.db, by, c.req.valid("json").assignmentIds);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseMember, {
      method: "get",
      path: "/courses/{id}/assignments/{assignmentId}",
      summary: "Read an assignment, with the caller's progress",
      duringExam: "open",
      request: { params: byAssignment },
      responses: { 200: json(assignmentView, "The assignment.") },
    }),
    async (c) => {
      const { assignmentId } = c.req.valid("param");
      return c.json(await assignmentOf(c.var.lab.db, c.var, assignmentId), 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "patch",
      path: "/courses/{id}/assignments/{assignmentId}",
      summary: "Change an assignment",
      description: "A new due time or late rule applies to past attempts too.",
      request: { params: byAssignment, body: jsonBody(assignmentChange) },
      responses: { 200: json(assignmentView, "The assignment as it now is.") },
    }),
    async (c) => {
      const { db } = c.var.lab;
      const by = actorOf(c.var, c.req.valid("param"));
      const change = c.req.valid("json");
      await db.transaction(async (tx) => {
        await adoptShipped(tx, by.courseId, change.exercises ?? []);
        await changeAssignment(tx, by, change);
      });
      return c.json(await assignmentOf(db, c.var, by.assignmentId), 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/assignments/{assignmentId}/preview",
      summary: "Say what a change to an assignment would do to students",
      request: { params: byAssignment, body: jsonBody(assignmentChange) },
      responses: { 200: json(assignmentEffects, "Nothing has changed.") },
    }),
    async (c) => {
      const by = actorOf(c.var, c.req.valid("param"));
      const change = c.req.valid("json");
      const effects = await previewChange(c.var.lab.db, by, change, (tx) =>
        adoptShipped(tx, by.courseId, change.exercises ?? []),
      );
      return c.json(effects, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "delete",
      path: "/courses/{id}/assignments/{assignmentId}",
      summary: "Delete an assignment that has no marks",
      request: { params: byAssignment },
      responses: { 200: json(z.object({}), "It is gone, with any work begun on it.") },
    }),
    async (c) => {
      await deleteAssignment(c.var.lab.db, actorOf(c.var, c.req.valid("param")));
      return c.json({}, 200);
    },
  );
