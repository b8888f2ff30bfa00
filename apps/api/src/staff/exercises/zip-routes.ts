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
import { courseInstructor, courseStaff } from "../../shared/access/rules.ts";
import { requireExercise } from "../../shared/coursework/library.ts";
import { download } from "../../shared/http/download.ts";
import { zipContent } from "../../shared/http/zip.ts";
import { byId, feature, json, route } from "../../shared/routing/route.ts";
import { importEnvironments } from "../environments/saving.ts";
import { updateLaterSteps, withCourseSteps } from "./steps.ts";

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
      request: { params: byId, query: importQuery, body: { required: true, content: zipContent } },
      responses: { 200: json(pageOf(importedExercise), "What became of each, in one page.") },
    }),
    async (c) => {
      const { lab, user, course } = c.var;
      const { name } = c.req.valid("query");
      const files = unzip(new Uint8Array(await c.req.arrayBuffer()), name);
      const environments = await importEnvironments(lab.db, { courseId: course.id, user }, files);
      const found = await withCourseSteps(lab.db, course.id, (steps) =>
        findExercises(files, name.replace(/\.zip$/i, ""), environments.find, steps),
      );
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
      const items = [...environments.items, ...(await storeAll(lab.db, by, found))];
      lab.bus.jobs.exercise();
      return c.json({ items, nextCursor: null }, 200);
    },
  )
  .openapi(
    route(courseStaff, {
      method: "get",
      path: "/courses/{id}/exercises.zip",
      summary: "Export exercises, a folder each, with the course's own environments that they name",
      request: { params: byId, query: exportQuery },
      responses: { 200: { description: "The newest version of each.", content: zipContent } },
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

/** Later steps are brought up to date only at the end, since the import may hold them too. */
async function storeAll(db: Db, by: CourseActor, all: Found[]): Promise<ImportedExercise[]> {
  const stored: [Found, ImportedExercise][] = [];
  for (const found of all) stored.push([found, await store(db, by, found)]);
  for (const [found, { outcome, mistakes }] of stored) {
    if (found.ok && outcome === "updated")
      mistakes.push(...(await updateLaterSteps(db, by, found.exercise)));
  }
  return stored.map(([, item]) => item);
}

async function store(db: Db, by: CourseActor, found: Found): Promise<ImportedExercise> {
  const { slug, folder } = found;
  const inFolder = (file: string): string => (folder ? `${folder}/${file}` : file);
  const mistakes = [
    ...(found.ok ? found.exercise.warnings : found.mistakes).map((mistake) =>
      describeMistake({ ...mistake, file: inFolder(mistake.file) }),
    ),
    ...(found.ok ? guardrailFaults(found.exercise.guardrails) : []).map(
      (why) => `${inFolder("exercise.md")}: ${why}`,
    ),
  ];
  if (!found.ok) return { slug, outcome: "refused", mistakes };
  // A guardrail that can never match is named, but must not lock an author out of their folder.
  return { slug, outcome: await addVersion(db, by, packExercise(found.exercise)), mistakes };
}
