import { addVersion, removeExercise, requestExerciseJob, versionToStart } from "@shellyard/db";
import { EXERCISE_LIMITS, packExercise, starterFiles } from "@shellyard/exercises/format";
import {
  exerciseEdit,
  exerciseSlug,
  exerciseSource,
  exerciseSourceQuery,
  exerciseSummary,
  LabError,
  newExerciseRequest,
  pageOf,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseInstructor, courseStaff } from "../../shared/access/rules.ts";
import { adoptShipped, listLibrary, requireExercise } from "../../shared/coursework/library.ts";
import { byId, feature, json, jsonBody, route } from "../../shared/routing/route.ts";
import { findInCourse } from "../environments/saving.ts";
import { requireEnforceable } from "../guardrails/entries.ts";
import { editedFiles, exerciseFrom, sourceFiles } from "./source.ts";
import { exerciseInCourse, saveWithLaterSteps } from "./steps.ts";

const bySlug = byId.extend({ slug: exerciseSlug });

export const exerciseRoutes = feature()
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/exercises",
      summary: "List a course's own exercises, and those that ship",
      request: { params: byId },
      responses: { 200: json(pageOf(exerciseSummary), "The exercises, in one page.") },
    }),
    async (c) => {
      const items = await listLibrary(c.var.lab.db, c.var.course.id);
      return c.json({ items, nextCursor: null }, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/exercises",
      summary: "Add a small working exercise, to be edited",
      description: "It cannot be assigned until an edit of it is proven.",
      request: { params: byId, body: jsonBody(newExerciseRequest) },
      responses: { 200: json(newExerciseRequest, "Its name.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { slug } = c.req.valid("json");
      const exercise = exerciseFrom(slug, starterFiles());
      if ((await listLibrary(lab.db, course.id)).some((other) => other.slug === slug)) {
        throw new LabError("conflict", `There is already an exercise named "${slug}".`);
      }
      const by = { courseId: course.id, actorId: user.id };
      await addVersion(lab.db, by, { ...packExercise(exercise), starter: true }, null);
      lab.bus.jobs.exercise();
      return c.json({ slug }, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/exercises/{slug}",
      summary: "Read an exercise's files, solution and checks included",
      request: { params: bySlug, query: exerciseSourceQuery },
      responses: { 200: json(exerciseSource, "The files of one version.") },
    }),
    async (c) => {
      const { lab, course } = c.var;
      const { slug } = c.req.valid("param");
      const found = await requireExercise(lab.db, course.id, slug, c.req.valid("query").version);
      return c.json({ version: found.version, files: sourceFiles(found.exercise) }, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "put",
      path: "/courses/{id}/exercises/{slug}",
      summary: "Save an exercise as a new version, and have it verified",
      description: "A mistake in it is refused as `file:line: cause`, one a line.",
      maxBodyBytes: 2 * EXERCISE_LIMITS.exerciseBytes,
      request: { params: bySlug, body: jsonBody(exerciseEdit) },
      responses: { 200: json(exerciseSource, "The files as they are stored.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { slug } = c.req.valid("param");
      const { version, files } = c.req.valid("json");
      const before = await requireExercise(lab.db, course.id, slug);
      const environments = await findInCourse(lab.db, course.id);
      const edited = editedFiles(before.exercise.files, files);
      const exercise = await exerciseInCourse(
        lab.db,
        course.id,
        { slug, files: edited },
        environments,
      );
      requireEnforceable(exercise.guardrails, before.exercise.guardrails);
      const by = { courseId: course.id, actorId: user.id };
      await adoptShipped(lab.db, course.id, [slug]);
      await saveWithLaterSteps(lab.db, by, exercise, version);
      lab.bus.jobs.exercise();
      const saved = await requireExercise(lab.db, course.id, slug);
      return c.json({ version: saved.version, files: sourceFiles(saved.exercise) }, 200);
    },
  )
  .openapi(
    route(courseInstructor, {
      method: "delete",
      path: "/courses/{id}/exercises/{slug}",
      summary: "Remove an exercise that is not assigned. One that ships goes back to how it came",
      request: { params: bySlug },
      responses: { 200: json(z.object({}), "The course has no version of its own now.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const by = { courseId: course.id, actorId: user.id };
      await removeExercise(lab.db, by, c.req.valid("param").slug);
      return c.json({}, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "post",
      path: "/courses/{id}/exercises/{slug}/verify",
      summary: "Have an exercise's newest version verified again",
      request: { params: bySlug },
      responses: { 200: json(z.object({}), "The list of exercises will have the result.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { slug } = c.req.valid("param");
      await adoptShipped(lab.db, course.id, [slug]);
      const mine = { courseId: course.id, userId: user.id, exercise: slug };
      const { id } = await versionToStart(lab.db, mine);
      await requestExerciseJob(lab.db, { kind: "verify", versionId: id, actorId: user.id });
      lab.bus.jobs.exercise();
      return c.json({}, 200);
    },
  );
