import {
  addLineComment,
  answerSecondLook,
  deleteLineComment,
  readWork,
  requireAttempt,
  saveMarking,
} from "@shellyard/db";
import {
  LabError,
  lineCommentRequest,
  markingRequest,
  secondLookReply,
  workToMark,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseStaff } from "../../shared/access/rules.ts";
import { feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { ATTEMPT, attemptMarkerOf, byAttempt } from "./access.ts";
import { readAttemptLines } from "./attempt-files.ts";
import { taskOf } from "./task.ts";

export const workRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: `${ATTEMPT}/marking`,
      summary: "Read a student's work for marking, with what staff have said of it",
      request: { params: byAttempt },
      responses: { 200: json(workToMark, "`checks` and `written` are of the attempt named.") },
    }),
    async (c) => {
      const { db } = c.var.lab;
      const by = attemptMarkerOf(c.var, c.req.valid("param"));
      const work = await readWork(db, by);
      return c.json({ ...work, ...(await taskOf(db, await requireAttempt(db, by))) }, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "put",
      path: `${ATTEMPT}/marking`,
      summary: "Mark an attempt by hand",
      description: "Refused if another marker holds the work, or has marked it since `revision`.",
      request: { params: byAttempt, body: jsonBody(markingRequest) },
      responses: {
        200: json(z.object({ points: z.number(), revision: z.int() }), "It replaces any other."),
      },
    }),
    async (c) => {
      const by = attemptMarkerOf(c.var, c.req.valid("param"));
      return c.json(await saveMarking(c.var.lab.db, by, c.req.valid("json")), 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: `${ATTEMPT}/comments`,
      summary: "Comment on a line of an attempt",
      request: { params: byAttempt, body: jsonBody(lineCommentRequest) },
      responses: { 200: json(z.object({ id: z.uuid() }), "It is released with the mark.") },
    }),
    async (c) => {
      const { lab, course } = c.var;
      const by = attemptMarkerOf(c.var, c.req.valid("param"));
      const given = c.req.valid("json");
      const reading = { attempt: await requireAttempt(lab.db, by), role: course.role };
      const which = { path: given.path ?? undefined, since: "start" } as const;
      const { lines } = await readAttemptLines(lab.db, reading, which);
      if (!lines.some(({ number }) => number === given.line)) {
        throw new LabError("invalid", `${given.path ?? "The answer"} has no line ${given.line}.`);
      }
      return c.json(await addLineComment(lab.db, by, given), 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "delete",
      path: `${ATTEMPT}/comments/{commentId}`,
      summary: "Delete a comment on a line",
      request: { params: byAttempt.extend({ commentId: z.guid() }) },
      responses: { 200: json(z.object({}), "It is gone.") },
    }),
    async (c) => {
      const { commentId, ...param } = c.req.valid("param");
      await deleteLineComment(c.var.lab.db, attemptMarkerOf(c.var, param), commentId);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: `${ATTEMPT}/reply`,
      summary: "Answer a student's request for a second look",
      request: { params: byAttempt, body: jsonBody(secondLookReply) },
      responses: { 200: json(z.object({}), "The student sees it with their feedback.") },
    }),
    async (c) => {
      const by = attemptMarkerOf(c.var, c.req.valid("param"));
      await answerSecondLook(c.var.lab.db, by, c.req.valid("json").reply);
      return c.json({}, 200);
    },
  );
