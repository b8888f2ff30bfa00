import {
  changeAssignmentGuardrails,
  listHeldSessions,
  readAssignmentGuardrails,
} from "@shellyard/db";
import { assignmentGuardrails, guardrailsBase } from "@shellyard/protocol";
import { courseInstructor, courseStaff } from "../../shared/access/rules.ts";
import { actorOf, byAssignment } from "../../shared/coursework/assignments.ts";
import { feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { requireEnforceable } from "../guardrails/entries.ts";

export const assignmentGuardrailRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/assignments/{assignmentId}/guardrails",
      summary: "Read what an assignment adds to the course's guardrails",
      request: { params: byAssignment },
      responses: { 200: json(assignmentGuardrails, "The guardrails.") },
    }),
    async (c) => {
      const which = actorOf(c.var, c.req.valid("param"));
      return c.json(await readAssignmentGuardrails(c.var.lab.db, which), 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "put",
      path: "/courses/{id}/assignments/{assignmentId}/guardrails",
      summary: "Change an assignment's guardrails",
      description: "A field that is left out stays as it is.",
      request: {
        params: byAssignment,
        body: jsonBody(assignmentGuardrails.partial().extend(guardrailsBase).strict()),
      },
      responses: { 200: json(assignmentGuardrails, "The guardrails as they now are.") },
    }),
    async (c) => {
      const { db, bus } = c.var.lab;
      const by = actorOf(c.var, c.req.valid("param"));
      const edit = c.req.valid("json");
      requireEnforceable(edit, await readAssignmentGuardrails(db, by));
      const changed = await changeAssignmentGuardrails(db, by, edit);
      // A new profile may need a sandbox of another shape.
      for (const held of await listHeldSessions(db, by.courseId)) {
        bus.jobs.attend(held.worker, held.sessionId);
      }
      return c.json(changed, 200);
    },
  );
