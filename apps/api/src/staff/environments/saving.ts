import { type Db, listOwnEnvironments, readCeiling, saveEnvironment } from "@shellyard/db";
import {
  describeMistake,
  type Files,
  type FindEnvironment,
  type FoundEnvironment,
  findAmong,
  findEnvironments,
  findOwn,
} from "@shellyard/exercises/format";
import {
  type Environment,
  type ImportedExercise,
  LabError,
  type UserView,
} from "@shellyard/protocol";
import { environmentRefusals, type Refusal } from "@shellyard/rules";

export interface Author {
  courseId: string;
  user: UserView;
}

type Outcome = Awaited<ReturnType<typeof saveEnvironment>>;

class Refused extends LabError {
  readonly refusals: Refusal[];

  constructor(refusals: Refusal[]) {
    const code = refusals.some((it) => it.forAdministrators) ? "forbidden" : "invalid";
    super(code, refusals.map(({ cause }) => cause).join(" "));
    this.refusals = refusals;
  }
}

/** Every environment of a course is saved here, whether it comes from a form or a file. */
export async function save(db: Db, author: Author, wanted: Environment): Promise<Outcome> {
  const { courseId, user } = author;
  const ceiling = await readCeiling(db);
  return saveEnvironment(db, { courseId, actorId: user.id }, wanted, (before) => {
    const refusals = environmentRefusals(wanted, { ceiling, isAdmin: user.isAdmin, before });
    if (refusals.length > 0) throw new Refused(refusals);
  });
}

/** The environments that a course's exercises can name. For its own, the last good build is used. */
export async function findInCourse(db: Db, courseId: string): Promise<FindEnvironment> {
  const own = await listOwnEnvironments(db, courseId);
  return findOwn(own.map(({ good, saved }) => good ?? saved));
}

type Imported = FoundEnvironment & { outcome: Outcome | "refused" };

/** Saves an import's environments. Its exercises can then name only those that were accepted. */
export async function importEnvironments(
  db: Db,
  author: Author,
  files: Files,
): Promise<{ items: ImportedExercise[]; find: FindEnvironment }> {
  const imported = await Array.fromAsync(findEnvironments(files), (it) =>
    importOne(db, author, it),
  );
  const items = imported.map((it) => ({
    slug: it.file,
    outcome: it.outcome,
    mistakes: it.ok ? [] : it.mistakes.map(describeMistake),
  }));
  return { items, find: findAmong(imported, await findInCourse(db, author.courseId)) };
}

export async function importOne(
  db: Db,
  author: Author,
  found: FoundEnvironment,
): Promise<Imported> {
  if (!found.ok) return { ...found, outcome: "refused" };
  const { name, file, lineOf } = found;
  try {
    return { ...found, outcome: await save(db, author, found.environment) };
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    const mistakes =
      error instanceof Refused
        ? error.refusals.map(({ field, cause }) => ({ file, line: lineOf(field), cause }))
        : [{ file, line: 1, cause: error.message }];
    return { name, file, ok: false, mistakes, outcome: "refused" };
  }
}
