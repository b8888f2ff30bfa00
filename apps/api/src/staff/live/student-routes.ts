import {
  endForStudent,
  lowerHandForStudent,
  messageStudent,
  recordStaffAction,
} from "@shellyard/db";
import { staffMessageRequest } from "@shellyard/protocol";
import { z } from "zod";
import { courseStaff } from "../../shared/access/rules.ts";
import { feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { reread } from "../../shared/sessions/waiting.ts";
import { announce } from "../../shared/sessions/worker.ts";
import { byCourseSession, requireRunning, sessionIn } from "./access.ts";

const request = { params: byCourseSession };
const responses = { 200: json(z.object({}), "The student is told, and the audit has a row.") };

/** What staff can do to one student's session. */
export const studentSessionRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "post",
      path: "/courses/{id}/sessions/{sessionId}/messages",
      summary: "Send one student a message",
      request: { ...request, body: jsonBody(staffMessageRequest) },
      responses,
    }),
    async (c) => {
      const { lab, user } = c.var;
      const session = await sessionIn(lab.db, c.req.valid("param"));
      await messageStudent(lab.db, user, session, c.req.valid("json").text);
      announce(lab, session);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "delete",
      path: "/courses/{id}/sessions/{sessionId}/hand",
      summary: "Lower a student's hand",
      request,
      responses,
    }),
    async (c) => {
      const { lab, user } = c.var;
      const session = await sessionIn(lab.db, c.req.valid("param"));
      await lowerHandForStudent(lab.db, user, session);
      announce(lab, session);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: "/courses/{id}/sessions/{sessionId}/reset",
      summary: "Replace a student's sandbox, keeping its files",
      request,
      responses,
    }),
    async (c) => {
      const { lab, user } = c.var;
      const session = await sessionIn(lab.db, c.req.valid("param"));
      requireRunning(session, "reset");
      await recordStaffAction(lab.db, user, session, "reset");
      const call = { sessionId: session.id, name: "reset", input: { keepFiles: true } } as const;
      await lab.bus.calls.ask(session.worker, call);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "delete",
      path: "/courses/{id}/sessions/{sessionId}",
      summary: "End a student's session, keeping its files",
      request,
      responses,
    }),
    async (c) => {
      const { lab, user } = c.var;
      const session = await sessionIn(lab.db, c.req.valid("param"));
      await endForStudent(lab.db, user, session);
      announce(lab, await reread(lab, session));
      return c.json({}, 200);
    },
  );
