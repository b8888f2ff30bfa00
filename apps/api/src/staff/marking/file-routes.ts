import { posix } from "node:path";
import { appendAudit, requireAssigned } from "@shellyard/db";
import {
  attemptFiles,
  attemptLines,
  changesQuery,
  exerciseSlug,
  linesQuery,
  sectionFilter,
  workspacePath,
} from "@shellyard/protocol";
import { courseMember, courseStaff } from "../../shared/access/rules.ts";
import { assignmentOf, byAssignment } from "../../shared/coursework/assignments.ts";
import { binaryContent, download } from "../../shared/http/download.ts";
import { zipContent, zipDownload } from "../../shared/http/zip.ts";
import { WITH_SLASHES } from "../../shared/routing/openapi.ts";
import { feature, json, route } from "../../shared/routing/route.ts";
import { ATTEMPT, attemptFor, byAttempt } from "./access.ts";
import { listAttemptFiles, readAttemptFile, readAttemptLines } from "./attempt-files.ts";
import { classWork } from "./class-zip.ts";

export const attemptFileRoutes = feature()
  .openapi(
    route(courseMember, {
      method: "get",
      path: `${ATTEMPT}/changes`,
      summary: "List an attempt's files, and how each has changed",
      description: "For staff, and for the student who made the attempt.",
      request: { params: byAttempt, query: changesQuery },
      responses: { 200: json(attemptFiles, "All of them, and those removed, in one page.") },
    }),
    async (c) => {
      const { db } = c.var.lab;
      const attempt = await attemptFor(db, c.var, c.req.valid("param"));
      const { since } = c.req.valid("query");
      return c.json(await listAttemptFiles(db, { attempt, role: c.var.course.role }, since), 200);
    },
  )
  .openapi(
    route(courseMember, {
      method: "get",
      path: `${ATTEMPT}/lines`,
      summary: "Read one of an attempt's files as lines, with the changes among them",
      description: "For staff, and for the student who made the attempt.",
      request: { params: byAttempt, query: linesQuery },
      responses: { 200: json(attemptLines, "The lines, or why they cannot be shown.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const attempt = await attemptFor(lab.db, c.var, c.req.valid("param"));
      const lines = await lab.requestLimits.transfer(user.id, () =>
        readAttemptLines(lab.db, { attempt, role: course.role }, c.req.valid("query")),
      );
      return c.json(lines, 200);
    },
  )
  .openapi(
    route(courseMember, {
      method: "get",
      path: `${ATTEMPT}/files/{path}${WITH_SLASHES}`,
      summary: "Download a file as it was in an attempt",
      description: "For staff, and for the student who made the attempt.",
      request: { params: byAttempt.extend({ path: workspacePath }) },
      responses: {
        200: {
          description: "The file's bytes.",
          content: binaryContent("application/octet-stream"),
        },
      },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { path, ...param } = c.req.valid("param");
      const attempt = await attemptFor(lab.db, c.var, param);
      const bytes = await lab.requestLimits.transfer(user.id, () =>
        readAttemptFile(lab.db, { attempt, role: course.role }, path),
      );
      return c.body(new Uint8Array(bytes), 200, download(posix.basename(path)));
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/assignments/{assignmentId}/work.zip",
      summary: "Download what a whole class handed in",
      request: {
        params: byAssignment,
        query: sectionFilter.extend({
          exercise: exerciseSlug.optional().describe("By default, all."),
        }),
      },
      responses: {
        200: {
          description: "Each student's attempt that is to be marked.",
          content: zipContent,
        },
      },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const assignment = await assignmentOf(lab.db, c.var, c.req.valid("param").assignmentId);
      const { exercise: only, ...filter } = c.req.valid("query");
      const ids = { courseId: course.id, assignmentId: assignment.id };
      const slugs = only ? [only] : assignment.exercises.map(({ slug }) => slug);
      const exercises = slugs.map((exercise) => ({ ...ids, exercise }));
      for (const exercise of exercises) await requireAssigned(lab.db, exercise);
      const reason = `"${assignment.title}": downloaded the class's work on ${slugs.join(", ")}.`;
      await lab.db.transaction((tx) =>
        appendAudit(tx, { ...ids, actorId: user.id, kind: "staff", rule: "work-exported", reason }),
      );
      const work = classWork(lab.db, exercises, filter);
      return c.body(...zipDownload(`${assignment.title}.zip`, work));
    },
  );
