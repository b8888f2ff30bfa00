import {
  changeGrade,
  readGradebook,
  readOwnGrades,
  readWholeGradebook,
  recordGradeExport,
} from "@shellyard/db";
import {
  assignmentFilter,
  gradebook,
  gradebookQuery,
  gradeChange,
  lmsChanges,
  lmsFill,
  lmsPreview,
  lmsPreviewRequest,
  sectionFilter,
} from "@shellyard/protocol";
import { fillLmsFile, previewFill } from "@shellyard/roster";
import { courseMember, courseStaff } from "../../shared/access/rules.ts";
import { download } from "../../shared/http/download.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { gradebookCsv } from "./csv.ts";
import { requireReleased, resolveFill } from "./fills.ts";
import { openLmsFile } from "./lms-file.ts";

/** A file of 6 MiB, in base64. */
const LMS_BODY_BYTES = 8 * 2 ** 20;
const CSV = {
  description: "The file.",
  content: { "text/csv": { schema: { type: "string" } } },
} as const;

export const gradeRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/grades",
      summary: "List each student's marks for each exercise",
      request: { params: byId, query: gradebookQuery },
      responses: { 200: json(gradebook, "The students, in the order of `sort`.") },
    }),
    async (c) =>
      c.json(await readGradebook(c.var.lab.db, c.var.course.id, c.req.valid("query")), 200),
  )
  .openapi(
    route(courseMember, {
      method: "get",
      path: "/courses/{id}/grades/mine",
      summary: "Read the caller's own marks and comments",
      request: { params: byId },
      responses: { 200: json(gradebook, "One item: the caller.") },
    }),
    async (c) => c.json(await readOwnGrades(c.var.lab.db, c.var.course.id, c.var.user), 200),
  )
  .openapi(
    route(courseStaff, {
      method: "put",
      path: "/courses/{id}/grades",
      summary: "Override a student's mark for an exercise, or comment on it",
      description: "A field that is left out stays as it is.",
      request: { params: byId, body: jsonBody(gradeChange) },
      responses: {
        200: json(gradeChange.pick({ override: true, comment: true }), "As they now are."),
      },
    }),
    async (c) => {
      const by = { courseId: c.var.course.id, actorId: c.var.user.id };
      return c.json(await changeGrade(c.var.lab.db, by, c.req.valid("json")), 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/grades/export",
      summary: "Download the grades as CSV",
      request: { params: byId, query: assignmentFilter },
      responses: { 200: CSV },
    }),
    async (c) => {
      const { lab, course, user } = c.var;
      const { assignmentId, ...filter } = c.req.valid("query");
      const { assignments, students } = await readWholeGradebook(
        lab.db,
        course.id,
        assignmentId,
        filter,
      );
      const by = { courseId: course.id, actorId: user.id };
      await recordGradeExport(lab.db, by, "Downloaded the grades as CSV.");
      const headers = download(`${course.title} grades.csv`, "text/csv; charset=utf-8");
      return c.body(gradebookCsv(assignments, students), 200, headers);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: "/courses/{id}/grades/lms/preview",
      summary: "Read an LMS's gradebook file: its columns, its students and what would change",
      maxBodyBytes: LMS_BODY_BYTES,
      request: { params: byId, query: sectionFilter, body: jsonBody(lmsPreviewRequest) },
      responses: {
        200: json(lmsPreview.extend(lmsChanges.partial().shape), "The file is not kept."),
      },
    }),
    async (c) => {
      const given = c.req.valid("json");
      const { assignments, file } = await openLmsFile(
        c.var.lab.db,
        c.var.course.id,
        given.file,
        c.req.valid("query"),
      );
      const fills = given.fills?.map((fill) => resolveFill(assignments, fill));
      return c.json({ ...file.preview, ...(fills && previewFill(file, fills, given)) }, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: "/courses/{id}/grades/lms",
      summary: "Fill in an LMS's gradebook file, ready to upload there",
      maxBodyBytes: LMS_BODY_BYTES,
      request: { params: byId, query: sectionFilter, body: jsonBody(lmsFill) },
      responses: { 200: CSV },
    }),
    async (c) => {
      const { lab, course, user } = c.var;
      const given = c.req.valid("json");
      const { assignments, students, file } = await openLmsFile(
        lab.db,
        course.id,
        given.file,
        c.req.valid("query"),
      );
      const fills = given.fills.map((fill) => resolveFill(assignments, fill));
      for (const fill of given.fills) requireReleased(assignments, students, fill);
      const filled = fillLmsFile(file, fills, given);

      const titles = fills.map(({ title }) => `"${title}"`).join(", ");
      const reason = `Filled in a ${file.preview.lms ?? "gradebook"} file with ${titles}.`;
      await recordGradeExport(lab.db, { courseId: course.id, actorId: user.id }, reason);
      return c.body(filled, 200, download(`${course.title} grades.csv`, "text/csv"));
    },
  );
