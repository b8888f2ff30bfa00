import { holdNextWork, holdWork, letGoOfWork, readQueue, summariseMarking } from "@shellyard/db";
import {
  markingQueue,
  markingSummary,
  nextWorkRequest,
  pageOf,
  sectionFilter,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseStaff } from "../../shared/access/rules.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { ATTEMPT, attemptMarkerOf, byAttempt, byExercise, EXERCISE, markerOf } from "./access.ts";

export const queueRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/marking",
      summary: "List how far the marking of each assigned exercise has come",
      request: { params: byId, query: sectionFilter },
      responses: { 200: json(pageOf(markingSummary), "In teaching order, in one page.") },
    }),
    async (c) => {
      const items = await summariseMarking(c.var.lab.db, c.var.course.id, c.req.valid("query"));
      return c.json({ items, nextCursor: null }, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: `${EXERCISE}/queue`,
      summary: "Read an exercise's rubric and its marking queue",
      request: { params: byExercise, query: sectionFilter },
      responses: { 200: json(markingQueue, "Each student who has handed in, in one page.") },
    }),
    async (c) =>
      c.json(
        await readQueue(c.var.lab.db, markerOf(c.var, c.req.valid("param")), c.req.valid("query")),
        200,
      ),
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: `${EXERCISE}/queue/next`,
      summary: "Take the next work that needs a marker and has none",
      request: {
        params: byExercise,
        query: sectionFilter,
        body: jsonBody(nextWorkRequest, { required: false }),
      },
      responses: {
        200: json(z.object({ attemptId: z.int().nullable() }), "Now held. Null if none is left."),
      },
    }),
    async (c) => {
      const by = { ...markerOf(c.var, c.req.valid("param")), ...c.req.valid("query") };
      const attemptId = await holdNextWork(c.var.lab.db, by, c.req.valid("json").after);
      return c.json({ attemptId }, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "put",
      path: `${ATTEMPT}/hold`,
      summary: "Keep other markers from a student's work for five minutes",
      request: { params: byAttempt },
      responses: {
        200: json(z.object({ heldBy: z.string().nullable() }), "Who has it instead, if anyone."),
      },
    }),
    async (c) =>
      c.json(await holdWork(c.var.lab.db, attemptMarkerOf(c.var, c.req.valid("param"))), 200),
  )
  .openapi(
    route(courseStaff, {
      method: "delete",
      path: `${ATTEMPT}/hold`,
      summary: "Leave a student's work to other markers",
      request: { params: byAttempt },
      responses: { 200: json(z.object({}), "The caller does not hold it.") },
    }),
    async (c) => {
      await letGoOfWork(c.var.lab.db, attemptMarkerOf(c.var, c.req.valid("param")));
      return c.json({}, 200);
    },
  );
