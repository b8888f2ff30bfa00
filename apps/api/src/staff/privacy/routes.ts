import {
  appendAudit,
  changeRetention,
  eraseStudent,
  listRecordKeepers,
  readRetention,
  requireRecordsOf,
} from "@shellyard/db";
import {
  erasure,
  erasureRequest,
  loginName,
  pageOf,
  recordKeeper,
  retention,
} from "@shellyard/protocol";
import {
  courseInstructor,
  courseMember,
  courseStaff,
  signedIn,
} from "../../shared/access/rules.ts";
import { zipContent, zipDownload } from "../../shared/http/zip.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { recordsInCourse, recordsOf } from "./records.ts";

export const privacyRoutes = feature()
  .openapi(
    route(signedIn, {
      method: "get",
      path: "/me/records",
      summary: "List the courses that hold records of the caller, and for how long",
      responses: { 200: json(pageOf(recordKeeper), "Past courses too, in one page.") },
    }),
    async (c) => {
      const items = await listRecordKeepers(c.var.lab.db, c.var.user.id);
      return c.json({ items, nextCursor: null }, 200);
    },
  )
  .openapi(
    route(signedIn, {
      method: "get",
      path: "/me/records.zip",
      summary: "Download what the lab has recorded of the caller",
      responses: {
        200: {
          description: "A folder for each course, sent as it is read.",
          content: zipContent,
        },
      },
    }),
    (c) => c.body(...zipDownload("shellyard-records.zip", recordsOf(c.var.lab.db, c.var.user))),
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/students/{login}/records.zip",
      summary: "Download what a course holds about a present or past student",
      request: { params: byId.extend({ login: loginName }) },
      responses: { 200: { description: "The audit records the download.", content: zipContent } },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const student = await requireRecordsOf(lab.db, course.id, c.req.valid("param").login);
      const who = { courseId: course.id, actorId: user.id, studentId: student.id };
      const reason = "Downloaded the student's records.";
      await lab.db.transaction((tx) =>
        appendAudit(tx, { ...who, kind: "staff", rule: "records-exported", reason }),
      );
      const records = recordsInCourse(lab.db, student, course.id);
      return c.body(...zipDownload("student-records.zip", records));
    },
  )
  .openapi(
    route(courseMember, {
      method: "get",
      path: "/courses/{id}/retention",
      summary: "Read how long a course keeps its students' activity",
      request: { params: byId },
      responses: { 200: json(retention, "`days` is null if there is no limit.") },
    }),
    async (c) => c.json(await readRetention(c.var.lab.db, c.var.course.id), 200),
  )
  .openapi(
    route(courseInstructor, {
      method: "put",
      path: "/courses/{id}/retention",
      summary: "Set how long a course keeps its students' activity",
      description: "A worker deletes what is older within minutes. Files and marks are kept.",
      request: { params: byId, body: jsonBody(retention) },
      responses: { 200: json(retention, "The period as it now is.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const period = c.req.valid("json");
      await changeRetention(lab.db, { courseId: course.id, actorId: user.id }, period);
      return c.json(period, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/erasures",
      summary: "Erase all that a course holds about one student",
      description: "This cannot be undone. Their files and marks go too.",
      request: { params: byId, body: jsonBody(erasureRequest) },
      responses: { 200: json(erasure, "Their connections and sandboxes end.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const by = { courseId: course.id, actorId: user.id };
      const erased = await eraseStudent(lab.db, by, c.req.valid("json").student);
      await lab.viewers.review();
      return c.json(erased, 200);
    },
  );
