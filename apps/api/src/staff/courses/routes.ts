import { changeCourseSettings, listMembers } from "@shellyard/db";
import {
  courseSettingsChange,
  courseView,
  memberQuery,
  memberView,
  pageOf,
} from "@shellyard/protocol";
import { courseInstructor, courseMember, courseStaff } from "../../shared/access/rules.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";

export const courseRoutes = feature()
  .openapi(
    route(courseMember, {
      method: "get",
      path: "/courses/{id}",
      summary: "Read a course's settings",
      request: { params: byId },
      responses: { 200: json(courseView, "The course.") },
    }),
    (c) => c.json(c.var.course, 200),
  )
  .openapi(
    route(courseInstructor, {
      method: "patch",
      path: "/courses/{id}",
      summary: "Change some of a course's settings",
      request: { params: byId, body: jsonBody(courseSettingsChange) },
      responses: { 200: json(courseView, "The course as it now is.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const by = { courseId: course.id, actorId: user.id };
      const settings = await changeCourseSettings(lab.db, by, c.req.valid("json"));
      return c.json({ ...course, ...settings }, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/members",
      summary: "List a course's students and staff",
      request: { params: byId, query: memberQuery },
      responses: { 200: json(pageOf(memberView), "The members, in the order of `sort`.") },
    }),
    async (c) =>
      c.json(await listMembers(c.var.lab.db, c.var.course.id, c.req.valid("query")), 200),
  );
