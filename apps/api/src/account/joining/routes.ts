import { courseOfCode, joinCourse, readJoinCode, register, replaceJoinCode } from "@shellyard/db";
import { courseView, joinCodeView, joinRequest, loggedIn, registration } from "@shellyard/protocol";
import { z } from "zod";
import { logIn } from "../../shared/access/credentials.ts";
import {
  anyone,
  courseInstructor,
  courseStaff,
  requireCourse,
  signedIn,
} from "../../shared/access/rules.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";

export const joiningRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/join-code",
      summary: "Read the code by which students join",
      request: { params: byId },
      responses: { 200: json(joinCodeView, "Null while joining is off.") },
    }),
    async (c) => c.json({ code: await readJoinCode(c.var.lab.db, c.var.course.id) }, 200),
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/join-code",
      summary: "Make a new join code, or turn joining off",
      request: { params: byId, body: jsonBody(z.object({ open: z.boolean() })) },
      responses: { 200: json(joinCodeView, "The old code no longer works.") },
    }),
    async (c) => {
      const by = { courseId: c.var.course.id, actorId: c.var.user.id };
      return c.json(
        { code: await replaceJoinCode(c.var.lab.db, by, c.req.valid("json").open) },
        200,
      );
    },
  )
  .openapi(
    route(anyone, {
      method: "post",
      path: "/join/preview",
      summary: "Name the course that a join code opens",
      request: { body: jsonBody(joinRequest) },
      responses: { 200: json(z.object({ title: z.string() }), "The code works.") },
    }),
    async (c) => {
      const { title } = await courseOfCode(c.var.lab.db, c.req.valid("json").code);
      return c.json({ title }, 200);
    },
  )
  .openapi(
    route(signedIn, {
      method: "post",
      path: "/join",
      summary: "Join a course as a student, by its code",
      request: { body: jsonBody(joinRequest) },
      responses: { 200: json(courseView, "A member keeps the role that they had.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const id = await joinCourse(lab.db, user.id, c.req.valid("json").code);
      return c.json(await requireCourse(lab.db, user, id), 200);
    },
  )
  .openapi(
    route(anyone, {
      method: "post",
      path: "/auth/register",
      summary: "Make an account with a join code, and log in",
      request: { body: jsonBody(registration) },
      responses: { 200: json(loggedIn, "The new user is a student of the code's course.") },
    }),
    async (c) => c.json(await logIn(c, await register(c.var.lab.db, c.req.valid("json"))), 200),
  );
