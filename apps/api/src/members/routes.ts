import { addMember, changeRole, expelMember, issueLink, requireMember } from "@shellyard/db";
import { courseRole, issuedLink, memberView, newMember } from "@shellyard/protocol";
import { z } from "zod";
import { courseInstructor } from "../access/rules.ts";
import { showLink } from "../accounts/show-link.ts";
import { byId, feature, json, jsonBody, route } from "../http/route.ts";
import { cutOff } from "./cut-off.ts";

const byMember = byId.extend({ userId: z.guid() });

export const memberRoutes = feature()
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/members",
      summary: "Add a student, a teaching assistant or an instructor by login",
      request: { params: byId, body: jsonBody(newMember) },
      responses: { 200: json(memberView, "An account is made if the login has none.") },
    }),
    async (c) => {
      const by = { courseId: c.var.course.id, actorId: c.var.user.id };
      return c.json(await addMember(c.var.lab.db, by, c.req.valid("json")), 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "patch",
      path: "/courses/{id}/members/{userId}",
      summary: "Change a member's role",
      request: { params: byMember, body: jsonBody(z.object({ role: courseRole })) },
      responses: { 200: json(memberView, "The member as they now are.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const by = { courseId: course.id, actorId: user.id };
      const { userId } = c.req.valid("param");
      const member = await changeRole(lab.db, by, userId, c.req.valid("json").role);
      await lab.viewers.review();
      return c.json(member, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "delete",
      path: "/courses/{id}/members/{userId}",
      summary: "Remove someone from a course",
      request: { params: byMember },
      responses: { 200: json(z.object({}), "Their connections and sandboxes end. Work is kept.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const by = { courseId: course.id, actorId: user.id };
      await cutOff(lab, await expelMember(lab.db, by, c.req.valid("param").userId));
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/members/{userId}/link",
      summary: "Make a member's invitation or password reset link",
      request: { params: byMember },
      responses: { 200: json(issuedLink, "Only for an account that is this course's alone.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const member = await requireMember(lab.db, course.id, c.req.valid("param").userId);
      return c.json(showLink(c, await issueLink(lab.db, member.id, user.id)), 200);
    },
  );
