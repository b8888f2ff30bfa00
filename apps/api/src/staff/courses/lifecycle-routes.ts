import { copyCourse, createCourseAs, deleteCourse, setArchived } from "@shellyard/db";
import { courseView, newCourse } from "@shellyard/protocol";
import { z } from "zod";
import { anyInstructor, courseInstructor, requireCourse } from "../../shared/access/rules.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { enforceLostAccess } from "../members/lost-access.ts";

export const courseLifecycleRoutes = feature()
  .openapi(
    route(anyInstructor, {
      method: "post",
      path: "/courses",
      summary: "Create a course",
      request: { body: jsonBody(newCourse) },
      responses: { 200: json(courseView, "The caller is its instructor.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const id = await createCourseAs(lab.db, user.id, c.req.valid("json"));
      return c.json(await requireCourse(lab.db, user, id), 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/copy",
      summary: "Copy a course's settings, guardrails, exercises and assignments",
      request: { params: byId, body: jsonBody(newCourse.pick({ title: true })) },
      responses: { 200: json(courseView, "The copy, whose only member is the caller.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const by = { courseId: course.id, actorId: user.id };
      const id = await copyCourse(lab.db, by, c.req.valid("json").title);
      return c.json(await requireCourse(lab.db, user, id), 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "put",
      path: "/courses/{id}/archived",
      summary: "Close a course to its students, or open it again",
      request: { params: byId, body: jsonBody(z.object({ archived: z.boolean() })) },
      responses: { 200: json(courseView, "Archiving ends its sandboxes, and deletes nothing.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { archived } = c.req.valid("json");
      const by = { courseId: course.id, actorId: user.id };
      await enforceLostAccess(lab, await setArchived(lab.db, by, archived));
      return c.json({ ...course, archived }, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "delete",
      path: "/courses/{id}",
      summary: "Delete a course in which nobody else has worked",
      description: "This cannot be undone. Its exercises and assignments go too.",
      request: { params: byId },
      responses: { 200: json(z.object({}), "The course is gone.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      await deleteCourse(lab.db, { courseId: course.id, actorId: user.id });
      await lab.viewers.review();
      return c.json({}, 200);
    },
  );
