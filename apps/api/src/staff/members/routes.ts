import {
  addMember,
  changeRole,
  confirmLmsPairs,
  confirmLogin,
  expelMember,
  issueLink,
  renameUser,
  requireMember,
} from "@shellyard/db";
import { issuedLink, memberChange, memberView, newMember } from "@shellyard/protocol";
import { z } from "zod";
import { courseInstructor } from "../../shared/access/rules.ts";
import { showLink } from "../../shared/http/show-link.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { enforceLostAccess } from "./lost-access.ts";

const byMember = byId.extend({ userId: z.guid() });

export const memberRoutes = feature()
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/members",
      summary: "Add a student, a teaching assistant or an instructor by login",
      request: { params: byId, body: jsonBody(newMember) },
      responses: {
        200: json(memberView, "An account is made, unless the login has a proven one."),
      },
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
      summary: "Change a member's role, or correct their name",
      request: { params: byMember, body: jsonBody(memberChange) },
      responses: { 200: json(memberView, "The member as they now are.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const by = { courseId: course.id, actorId: user.id };
      const { userId } = c.req.valid("param");
      const { role, ...names } = c.req.valid("json");
      const member = await lab.db.transaction(async (tx) => {
        if (role) await changeRole(tx, by, userId, role);
        await requireMember(tx, course.id, userId);
        await renameUser(tx, { userId, actorId: user.id }, names);
        return requireMember(tx, course.id, userId);
      });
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
      await enforceLostAccess(lab, await expelMember(lab.db, by, c.req.valid("param").userId));
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/members/{userId}/confirmation",
      summary: "Confirm that someone who joined by code is the person whom their login names",
      request: { params: byMember },
      responses: {
        200: json(memberView, "An account that was set aside merges with the listed one."),
      },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { id } = await requireMember(lab.db, course.id, c.req.valid("param").userId);
      const by = { courseId: course.id, actorId: user.id };
      if ((await confirmLmsPairs(lab.db, by, [id])) === 0) await confirmLogin(lab.db, id, user.id);
      await lab.viewers.review();
      return c.json(await requireMember(lab.db, course.id, id), 200);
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
