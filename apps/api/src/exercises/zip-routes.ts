import {
  addVersion,
  type CourseActor,
  type Db,
  listExercises,
  listOwnEnvironments,
} from "@shellyard/db";
import {
  describeMistake,
  EXERCISE_LIMITS,
  exportZip,
  type Found,
  findExercises,
  packExercise,
  unzip,
} from "@shellyard/exercises/format";
import { guardrailFaults } from "@shellyard/policy";
import {
  exerciseSlug,
  type ImportedExercise,
  importedExercise,
  LabError,
  LIMITS,
  pageOf,
  typedText,
} from "@shellyard/protocol";
import { z } from "zod";
import { courseInstructor, courseStaff } from "../access/rules.ts";
import { importEnvironments } from "../environments/saving.ts";
import { download } from "../http/download.ts";
import { byId, feature, json, route } from "../http/route.ts";
import { requireExercise } from "./library.ts";

const zip = { "application/zip": { schema: { type: "string", format: "binary" } } } as const;

const importQuery = z.object({
  name: typedText(255).default("exercise").describe("Names an exercise at the top of the zip."),
});

const exportQuery = z.object({
  exercise: exerciseSlug.optional().describe("Only this one. By default, all the course's own."),
});

export const exerciseZipRoutes = feature()
  .openapi(
    route(courseInstructor, {
      method: "post",
      path: "/courses/{id}/exercises.zip",
      summary: "Import the exercises and environments in a zip, and have them verified",
      description: "One with a mistake is refused, and the rest are imported.",
      maxBodyBytes: EXERCISE_LIMITS.importBytes,
      request: { params: byId, query: importQuery, body: { required: true, content: zip } },
      responses: { 200: json(pageOf(importedExercise), "What became of each, in one page.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { name } = c.req.valid("query");
      const files = unzip(new Uint8Array(await c.req.arrayBuffer()), name);
      const environments = await importEnvironments(lab.db, { courseId: course.id, user }, files);
      const found = findExercises(files, name.replace(/\.zip$/i, ""), environments.find);
      if (found.length + environments.items.length === 0) {
        throw new LabError(
          "invalid",
          "No exercise was found: each is a folder with an exercise.md.",
        );
      }
      if (found.length > LIMITS.pageItems) {
        throw new LabError("too_large", `At most ${LIMITS.pageItems} can be imported at once.`);
      }
      const by = { courseId: course.id, actorId: user.id };
      const items = [...environments.items];
      for (const exercise of found) items.push(await store(lab.db, by, exercise));
      lab.bus.jobs.errand();
      return c.json({ items, nextCursor: null }, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/exercises.zip",
      summary: "Export exercises, a folder each, with the course's own environments that they name",
      request: { params: byId, query: exportQuery },
      responses: { 200: { description: "The newest version of each.", content: zip } },
    }),
    async (c) => {
      const { lab, course } = c.var;
      const { exercise: only } = c.req.valid("query");
      const wanted = only ? [{ slug: only }] : await listExercises(lab.db, course.id);
      const found = await Promise.all(
        wanted.map(({ slug }) => requireExercise(lab.db, course.id, slug)),
      );
      const exercises = found.map(({ exercise }) => exercise);
      const environments = (await listOwnEnvironments(lab.db, course.id))
        .filter(({ name }) => !only || exercises.some((it) => it.environment.name === name))
        .map(({ saved }) => saved);
      const bytes = new Uint8Array(exportZip(exercises, environments));
      return c.body(bytes, 200, download(`${only ?? "exercises"}.zip`, "application/zip"));
    },
  );

async function store(db: Db, by: CourseActor, found: Found): Promise<ImportedExercise> {
  const { slug, folder } = found;
  const inFolder = (file: string): string => (folder ? `${folder}/${file}` : file);
  const mistakes = found.ok
    ? guardrailFaults(found.exercise.guardrails).map((why) => `${inFolder("exercise.md")}: ${why}`)
    : found.mistakes.map((mistake) =>
        describeMistake({ ...mistake, file: inFolder(mistake.file) }),
      );
  if (!found.ok) return { slug, outcome: "refused", mistakes };
  // A guardrail that can never match is named, but must not lock an author out of their folder.
  return { slug, outcome: await addVersion(db, by, packExercise(found.exercise)), mistakes };
}
