import { listClass, messageClass, pauseTutor } from "@shellyard/db";
import {
  classQuery,
  classRow,
  pageOf,
  pauseRequest,
  sectionFilter,
  staffMessageRequest,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseStaff } from "../../shared/access/rules.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { announce } from "../../shared/sessions/worker.ts";

export const classRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/class",
      summary: "List where each student is, and how it is going",
      request: { params: byId, query: classQuery },
      responses: { 200: json(pageOf(classRow), "The students, those who need help first.") },
    }),
    async (c) => c.json(await listClass(c.var.lab.db, c.var.course.id, c.req.valid("query")), 200),
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: "/courses/{id}/class/messages",
      summary: "Send the class a message",
      request: { params: byId, query: sectionFilter, body: jsonBody(staffMessageRequest) },
      responses: {
        200: json(z.object({ students: z.int() }), "How many had an open session to get it in."),
      },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const sessionIds = await messageClass(
        lab.db,
        user,
        course.id,
        c.req.valid("json").text,
        c.req.valid("query"),
      );
      for (const id of sessionIds) lab.bus.news.publish(id, { kind: "logged" });
      return c.json({ students: sessionIds.length }, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "put",
      path: "/courses/{id}/class/tutor",
      summary: "Pause the tutor for the class, or let it go on",
      description: "Pausing also stops the turns that are under way.",
      request: { params: byId, body: jsonBody(pauseRequest) },
      responses: { 200: json(pauseRequest, "As it now is.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { paused } = c.req.valid("json");
      const told =
        paused === course.tutorPaused ? [] : await pauseTutor(lab.db, user, course.id, paused);
      for (const { sessionId, worker } of told) {
        announce(lab, { id: sessionId, state: "ready", worker });
      }
      return c.json({ paused }, 200);
    },
  );
