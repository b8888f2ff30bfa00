import {
  askForRead,
  confirmLmsPairs,
  listLinks,
  listLmsPairs,
  listScores,
  sendAgain,
  unlinkContext,
} from "@shellyard/db";
import {
  lmsPair,
  lmsPairChoice,
  ltiLink,
  ltiScore,
  pageOf,
  scoreQuery,
  scoreSelection,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseInstructor, courseStaff } from "../shared/access/rules.ts";
import { byId, feature, json, jsonBody, route } from "../shared/routing/route.ts";

export const ltiCourseRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/lms/links",
      summary: "List the courses in an LMS that this one is linked to",
      request: { params: byId },
      responses: { 200: json(pageOf(ltiLink), "All of them.") },
    }),
    async (c) => {
      const items = await listLinks(c.var.lab.db, c.var.course.id);
      return c.json({ items, nextCursor: null }, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "delete",
      path: "/courses/{id}/lms/links/{linkId}",
      summary: "Unlink a course in an LMS",
      request: { params: byId.extend({ linkId: z.guid() }) },
      responses: { 200: json(z.object({}), "People and their work stay.") },
    }),
    async (c) => {
      const { lab, course, user } = c.var;
      const by = { courseId: course.id, actorId: user.id };
      await unlinkContext(lab.db, by, c.req.valid("param").linkId);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: "/courses/{id}/lms/roster",
      summary: "Have the LMS's roster and gradebook columns read now",
      request: { params: byId },
      responses: { 200: json(z.object({}), "A worker begins within seconds.") },
    }),
    async (c) => {
      await askForRead(c.var.lab.db, c.var.course.id);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "get",
      path: "/courses/{id}/lms/pairs",
      summary: "List the students from an LMS whose address is also on an imported roster",
      request: { params: byId },
      responses: { 200: json(pageOf(lmsPair), "As many as can be confirmed at once.") },
    }),
    async (c) => {
      const { lab, course, user } = c.var;
      const items = await listLmsPairs(lab.db, { courseId: course.id, actorId: user.id });
      return c.json({ items, nextCursor: null }, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/lms/pairs",
      summary: "Confirm that students from an LMS are the listed ones, and merge each pair",
      request: { params: byId, body: jsonBody(lmsPairChoice) },
      responses: { 200: json(z.object({ count: z.int() }), "How many were still in a pair.") },
    }),
    async (c) => {
      const { lab, course, user } = c.var;
      const by = { courseId: course.id, actorId: user.id };
      const count = await confirmLmsPairs(lab.db, by, c.req.valid("json").userIds);
      await lab.viewers.review();
      return c.json({ count }, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/lms/scores",
      summary: "List the marks that were sent to the LMS, or are to be",
      request: { params: byId, query: scoreQuery },
      responses: { 200: json(pageOf(ltiScore), "By assignment, and then by surname.") },
    }),
    async (c) => c.json(await listScores(c.var.lab.db, c.var.course.id, c.req.valid("query")), 200),
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: "/courses/{id}/lms/scores",
      summary: "Send marks to the LMS again",
      request: { params: byId, body: jsonBody(scoreSelection) },
      responses: { 200: json(z.object({ count: z.int() }), "How many are now due.") },
    }),
    async (c) => {
      const { lab, course, user } = c.var;
      const by = { courseId: course.id, actorId: user.id };
      return c.json({ count: await sendAgain(lab.db, by, c.req.valid("json")) }, 200);
    },
  );
