import { randomUUID } from "node:crypto";
import type { OpenAPIHono } from "@hono/zod-openapi";
import {
  addRubricItem,
  adoptExercises,
  createAssignment,
  createNamedToken,
  createSection,
} from "@shellyard/db";
import { packExercise, starterFiles } from "@shellyard/exercises/format";
import { api } from "../routes.ts";
import { describeApi } from "../shared/routing/openapi.ts";
import { exerciseFrom } from "../staff/exercises/source.ts";
import type { Client } from "./client.ts";
import { handIn } from "./handed-in.ts";
import type { TestLab } from "./lab.ts";
import { lessonFrom } from "./lessons.ts";
import { addRecording } from "./recording.ts";

type Paths = NonNullable<ReturnType<OpenAPIHono["getOpenAPI31Document"]>["paths"]>;
export type Operation = NonNullable<Paths[string]["get"]> & {
  /** Such as `GET /sessions/{id}`. */
  name: string;
  method: string;
  path: string;
};

/** Every operation of the OpenAPI description. */
export const OPERATIONS: Operation[] = Object.entries(describeApi(api, "").paths ?? {}).flatMap(
  ([path, methods]) =>
    Object.entries(methods).map(([lowerCase, operation]) => {
      const method = lowerCase.toUpperCase();
      return { ...operation, name: `${method} ${path}`, method, path };
    }),
);

/** A course with one of everything that a route can name, and one caller of every kind. */
export interface SampleCourse {
  courseId: string;
  sessionId: string;
  assignmentId: string;
  callers: Record<string, Client>;
  /** A route's path, with the sample course's own things in place of its parameters. */
  fill(path: string): string;
  /** Makes the session in paths one on the assignment, in place of free practice. */
  openExercise(): Promise<void>;
  /** Gives paths an attempt of the owner's, which holds their file, and a rubric's item. */
  handIn(): Promise<void>;
  /** The same, on a lesson with a figure and a question. */
  openLesson(): Promise<void>;
}

const EXERCISES = ["assigned", "spare"].map((slug) =>
  packExercise(exerciseFrom(slug, starterFiles())),
);

const LESSON = lessonFrom(
  "lesson",
  "questions: [{id: why, ask: Why?, written: true}]",
  "![A](a.svg)",
  { "a.svg": "<svg/>" },
);

export async function addSampleCourse(lab: TestLab): Promise<SampleCourse> {
  const { student, courseId, sessionId } = await lab.addStudentAtWork();
  const { approvalId } = await lab.worker.askApproval(sessionId);
  const elsewhere = await lab.addCourse();
  await adoptExercises(lab.db, courseId, EXERCISES);
  const by = { courseId, actorId: null };
  const assignmentId = await createAssignment(lab.db, by, { exercises: ["assigned"] });
  const member = await lab.addPerson({ courseId });
  const token = await createNamedToken(lab.db, student.user.id, { name: "Laptop", days: 1 });
  const section = await createSection(lab.db, { courseId, actorId: member.user.id }, "Lab A");
  // A route with a new kind of parameter needs an entry here.
  const things: Record<string, string> = {
    "courses/{id}": courseId,
    "sessions/{id}": sessionId,
    "members/{userId}": member.user.id,
    "users/{id}": member.user.id,
    "tokens/{tokenId}": token.id,
    "approvals/{approvalId}": approvalId,
    "terminals/{number}": "2",
    "assignments/{assignmentId}": assignmentId,
    "exercises/{slug}": "spare",
    "environments/{name}": "tools",
    "sessions/{sessionId}": sessionId,
    "students/{login}": student.user.login,
    "recordings/{recordingId}": await addRecording(lab.db, sessionId),
    "figures/{path}": "a.svg",
    "answers/{question}": "why",
    "platforms/{id}": randomUUID(),
    "links/{linkId}": randomUUID(),
    "files/{path}": "docs/notes.txt",
    "exercises/{exercise}": "assigned",
    "attempts/{attemptId}": "1",
    "machines/{host}": "server",
    "items/{itemId}": randomUUID(),
    "sections/{sectionId}": section.id,
    "comments/{commentId}": randomUUID(),
  };
  async function openSessionOn(id: string): Promise<void> {
    const { body } = await student.post<{ id: string }>("/sessions", {
      courseId,
      assignmentId: id,
    });
    await lab.worker.serveQueue();
    things["sessions/{id}"] = body.id;
  }
  return {
    courseId,
    sessionId,
    assignmentId,
    callers: {
      nobody: lab.nobody,
      owner: student,
      classmate: await lab.addPerson({ courseId }),
      assistant: await lab.addPerson({ courseId, role: "assistant" }),
      instructor: await lab.addPerson({ courseId, role: "instructor" }),
      administrator: await lab.addPerson({ isAdmin: true }),
      otherStudent: await lab.addPerson({ courseId: elsewhere }),
      otherInstructor: await lab.addPerson({ courseId: elsewhere, role: "instructor" }),
    },
    openExercise: () => openSessionOn(assignmentId),
    async openLesson() {
      await adoptExercises(lab.db, courseId, [packExercise(LESSON)]);
      await openSessionOn(await createAssignment(lab.db, by, { exercises: ["lesson"] }));
    },
    async handIn() {
      const { body } = await student.post<{ id: string }>("/sessions", { courseId, assignmentId });
      const files = { "docs/notes.txt": "notes" };
      const work = { files, onServer: files, answer: "ls" };
      things["attempts/{attemptId}"] = String(await handIn(lab.db, body.id, work));
      const marker = { courseId, assignmentId, exercise: "assigned", actorId: member.user.id };
      const item = await addRubricItem(lab.db, marker, { remark: "Good", points: 1 });
      things["items/{itemId}"] = item.id;
    },
    fill: (path) =>
      path.replace(/([\w-]+)\/\{\w+\}/g, (parameter, folder) => {
        if (!things[parameter])
          throw new Error(`The sample course has nothing to put in ${parameter}.`);
        return `${folder}/${things[parameter]}`;
      }),
  };
}
