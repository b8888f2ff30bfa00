import { Readable } from "node:stream";
import {
  asciicast,
  type Db,
  findRecording,
  findStudent,
  listRecordings,
  listStory,
  type Student,
} from "@shellyard/db";
import {
  LabError,
  loginName,
  pageOf,
  type RecordingView,
  recordingQuery,
  recordingView,
  storyItem,
  storyQuery,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseStaff } from "../../shared/access/rules.ts";
import { download } from "../../shared/http/download.ts";
import { byId, feature, json, route } from "../../shared/routing/route.ts";

const byStudent = byId.extend({ login: loginName });
const byRecording = byId.extend({ recordingId: z.guid() });
const ASCIICAST = "application/x-asciicast";

export const storyRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/students/{login}/story",
      summary: "List what happened in all of a student's sessions",
      request: { params: byStudent, query: storyQuery },
      responses: { 200: json(pageOf(storyItem), "Newest first.") },
    }),
    async (c) => {
      const { db } = c.var.lab;
      const student = await studentIn(db, c.req.valid("param"));
      return c.json(await listStory(db, student, c.req.valid("query")), 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/students/{login}/recordings",
      summary: "List the recordings of a student's terminal",
      request: { params: byStudent, query: recordingQuery },
      responses: { 200: json(pageOf(recordingView), "Newest first.") },
    }),
    async (c) => {
      const { db } = c.var.lab;
      const student = await studentIn(db, c.req.valid("param"));
      return c.json(await listRecordings(db, student, c.req.valid("query")), 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/recordings/{recordingId}",
      summary: "Read whose a recording is, and when it was made",
      request: { params: byRecording },
      responses: { 200: json(recordingView, "The recording, without its frames.") },
    }),
    async (c) => c.json(await recordingIn(c.var.lab.db, c.req.valid("param")), 200),
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/recordings/{recordingId}/asciicast",
      summary: "Download a recording as an asciicast, version 2",
      request: { params: byRecording },
      responses: {
        200: {
          description: "Output, resizes, and a marker at the end of each command.",
          content: { [ASCIICAST]: { schema: { type: "string" } } },
        },
      },
    }),
    async (c) => {
      const { db } = c.var.lab;
      const recording = await recordingIn(db, c.req.valid("param"));
      const name = `${recording.student} ${recording.startedAt.slice(0, 19)}.cast`;
      const body = Readable.from(asciicast(db, recording), { objectMode: false });
      return c.body(
        Readable.toWeb(body) as ReadableStream,
        200,
        download(name.replace(/[ :]/g, "-"), ASCIICAST),
      );
    },
  );

async function studentIn(db: Db, { id, login }: z.infer<typeof byStudent>): Promise<Student> {
  const student = await findStudent(db, id, login);
  if (student) return student;
  throw new LabError("not_found", "The course has no student with that login.");
}

async function recordingIn(db: Db, path: z.infer<typeof byRecording>): Promise<RecordingView> {
  const recording = await findRecording(db, path.id, path.recordingId);
  if (recording) return recording;
  throw new LabError("not_found", "The course has no such recording. It may have been erased.");
}
