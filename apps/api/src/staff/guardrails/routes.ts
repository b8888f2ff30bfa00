import {
  changeCourseGuardrails,
  changeOwnGuardrails,
  listHeldSessions,
  listInheritedGuardrails,
  readCourseGuardrails,
  readOwnGuardrails,
} from "@shellyard/db";
import { PROFILES } from "@shellyard/policy";
import {
  courseGuardrailsChange,
  guardrails,
  guardrailsBase,
  inheritedGuardrails,
  ownGuardrailsChange,
  pageOf,
  profileName,
  studentGuardrails,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseInstructor, courseStaff, signedIn } from "../../shared/access/rules.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { requireEnforceable } from "./entries.ts";

const PARTIAL = "A field that is left out stays as it is.";

const profile = z.object({ name: profileName, summary: z.string() });

export const guardrailRoutes = feature()
  .openapi(
    route(signedIn, {
      method: "get",
      path: "/profiles",
      summary: "List the policy's profiles",
      responses: { 200: json(pageOf(profile), "The profiles, in one page.") },
    }),
    (c) => {
      const items = profileName.options.map((name) => ({ name, summary: PROFILES[name].summary }));
      return c.json({ items, nextCursor: null }, 200);
    },
  )
  .openapi(
    route(signedIn, {
      method: "get",
      path: "/me/guardrails",
      summary: "Read the caller's own guardrails",
      responses: { 200: json(studentGuardrails, "They apply in every course.") },
    }),
    async (c) => c.json(await readOwnGuardrails(c.var.lab.db, c.var.user.id), 200),
  )
  .openapi(
    route(signedIn, {
      method: "put",
      path: "/me/guardrails",
      summary: "Change the caller's own guardrails, which can only tighten a course's",
      description: PARTIAL,
      request: { body: jsonBody(ownGuardrailsChange) },
      responses: { 200: json(studentGuardrails, "The guardrails as they now are.") },
    }),
    async (c) => {
      const { lab, user } = c.var;
      const edit = c.req.valid("json");
      requireEnforceable(edit, await readOwnGuardrails(lab.db, user.id));
      return c.json(await changeOwnGuardrails(lab.db, user.id, edit), 200);
    },
  )
  .openapi(
    route(signedIn, {
      method: "get",
      path: "/me/guardrails/inherited",
      summary: "List what the caller's courses impose already",
      responses: { 200: json(pageOf(inheritedGuardrails), "One item a course, in one page.") },
    }),
    async (c) => {
      const items = await listInheritedGuardrails(c.var.lab.db, c.var.user.id);
      return c.json({ items, nextCursor: null }, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/guardrails",
      summary: "Read a course's guardrails",
      request: { params: byId },
      responses: { 200: json(guardrails, "The guardrails.") },
    }),
    async (c) => c.json(await readCourseGuardrails(c.var.lab.db, c.var.course.id), 200),
  )
  .openapi(
    route(courseInstructor, {
      method: "put",
      path: "/courses/{id}/guardrails",
      summary: "Change a course's guardrails",
      description: PARTIAL,
      request: { params: byId, body: jsonBody(courseGuardrailsChange.extend(guardrailsBase)) },
      responses: { 200: json(guardrails, "The guardrails as they now are.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const by = { courseId: course.id, actorId: user.id };
      const edit = c.req.valid("json");
      requireEnforceable(edit, await readCourseGuardrails(lab.db, course.id));
      const changed = await changeCourseGuardrails(lab.db, by, edit);
      // A new profile may need a sandbox of another shape.
      for (const { worker, sessionId } of await listHeldSessions(lab.db, course.id)) {
        lab.bus.jobs.attend(worker, sessionId);
      }
      return c.json(changed, 200);
    },
  );
