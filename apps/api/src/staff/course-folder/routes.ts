import { listHeldSessions } from "@shellyard/db";
import { EXERCISE_LIMITS } from "@shellyard/exercises/format";
import { folderRequest, pullReport, pushReport } from "@shellyard/protocol";
import { courseInstructor, courseStaff } from "../../shared/access/rules.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { pullFolder } from "./pull/pull.ts";
import { pushFolder } from "./push/push.ts";

/** Room for base64, and for the paths. */
const maxBodyBytes = 1.5 * EXERCISE_LIMITS.importBytes;

export const courseFolderRoutes = feature()
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/push",
      summary: "Make a course what its folder says",
      description: "It removes nothing. While anything is pending, wait and push again.",
      maxBodyBytes,
      request: { params: byId, body: jsonBody(folderRequest) },
      responses: { 200: json(pushReport, "What changed, and what could not.") },
    }),
    async (c) => {
      const { lab, course } = c.var;
      const request = c.req.valid("json");
      const report = await pushFolder(lab.db, c.var, request);
      if (!request.dryRun && report.changes.length > 0) {
        lab.bus.jobs.exercise();
        // A new profile may need a sandbox of another shape.
        for (const held of await listHeldSessions(lab.db, course.id)) {
          lab.bus.jobs.attend(held.worker, held.sessionId);
        }
      }
      return c.json(report, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: "/courses/{id}/pull",
      summary: "Say what to write in a folder so that it holds the course",
      description: "Send what the folder has now, which may be nothing.",
      maxBodyBytes,
      request: { params: byId, body: jsonBody(folderRequest) },
      responses: { 200: json(pullReport, "The files to write and to remove.") },
    }),
    async (c) => c.json(await pullFolder(c.var.lab.db, c.var.course, c.req.valid("json")), 200),
  );
