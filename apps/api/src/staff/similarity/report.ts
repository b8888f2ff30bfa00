import { setImmediate as letOthersRun } from "node:timers/promises";
import {
  type AssignedExercise,
  type Db,
  type HandedInWork,
  listHandedIn,
  readVersion,
  requireAssigned,
} from "@shellyard/db";
import { type Exercise, unpackExercise } from "@shellyard/exercises/format";
import type { AlikeWork, ForeignValue, SectionFilter, SimilarityReport } from "@shellyard/protocol";
import { ClassValues, type Likeness, ScriptComparison, scriptsWithin } from "@shellyard/rules";
import { StudentWork } from "./student-work.ts";

const PAIRS_LISTED = 200;
const VALUES_A_STUDENT = 5;
const OWNERS_NAMED = 5;
/** How many of the latest attempts have their files searched. The answers of all are searched. */
const ATTEMPTS_SEARCHED = 5;

/** Code that a student may have had from the course: the solutions and the starting scripts. */
const COURSE_CODE = /^(solution\.sh|right\/.*|files\/.*\.sh)$/;

interface Student {
  handedIn: HandedInWork;
  work: StudentWork;
  /** Their instructions, their hints and the names of their files. */
  texts: string[];
}

/** Made anew each time and never stored. It works a student at a time, so other requests get through. */
export async function reportSimilarity(
  db: Db,
  of: AssignedExercise,
  signal: AbortSignal,
  filter: SectionFilter = {},
): Promise<SimilarityReport> {
  const { title } = await requireAssigned(db, of);
  const comparison = new ScriptComparison();
  const values = new ClassValues();
  const versions = new Map<string, Exercise>();
  const students: Student[] = [];
  for (const handedIn of await listHandedIn(db, of)) {
    signal.throwIfAborted();
    const work = await StudentWork.read(db, handedIn.workspaceId);
    const { versionId, attempts } = work.trail;
    const exercise = versions.get(versionId) ?? unpackExercise(await readVersion(db, versionId));
    versions.set(versionId, exercise);
    const variant = work.variant(exercise);
    const attempt = attempts.find(({ id }) => id === handedIn.attempt.id);
    const given = [...courseCode(exercise), ...variant.texts.flatMap(codeBlocks)];
    const scripts = attempt ? await work.scripts(attempt) : [];
    comparison.add(scripts, [...given, ...(await work.starterCode())]);
    values.add(variant);
    students.push({ handedIn, work, texts: variant.texts });
  }

  let compared = 0;
  for (const index of students.keys()) {
    await letOthersRun();
    if (comparison.isComparable(index)) compared += 1;
  }
  // Work is copied across sections too, so a filter narrows only what is listed.
  const shown = new Set((await listHandedIn(db, { ...of, ...filter })).map(({ userId }) => userId));
  const isShown = (index: number): boolean => shown.has(students[index]?.handedIn.userId ?? "");
  const alike: Likeness[] = [];
  const foreignValues: ForeignValue[] = [];
  for (const index of students.keys()) {
    await letOthersRun(undefined, { signal });
    alike.push(
      ...comparison.alikeTo(index).filter(({ first, second }) => isShown(first) || isShown(second)),
    );
    if (isShown(index)) foreignValues.push(...(await findForeignValues(values, students, index)));
  }
  const side = (index: number, other: number): AlikeWork => {
    const { student, attempt } = (students[index] as Student).handedIn;
    const scripts = comparison.sharedLines(index, other);
    return { ...student, attemptId: attempt.id, at: attempt.at.toISOString(), scripts };
  };
  const pairs: SimilarityReport["pairs"] = [];
  alike.sort((a, b) => b.share * b.tokens - a.share * a.tokens);
  for (const { first, second, ...measures } of alike.slice(0, PAIRS_LISTED)) {
    await letOthersRun();
    pairs.push({ ...measures, first: side(first, second), second: side(second, first) });
  }
  return {
    title,
    students: students.length,
    compared,
    withoutStart: students.filter(({ work }) => work.trail.starts.length === 0).length,
    pairs,
    pairCount: alike.length,
    foreignValues,
  };
}

function courseCode({ files }: Exercise): string[] {
  return [...files].flatMap(([path, bytes]) =>
    COURSE_CODE.test(path) ? scriptsWithin(Buffer.from(bytes).toString()) : [],
  );
}

/** What stands between backticks, as the examples in instructions and hints do. */
function codeBlocks(markdown: string): string[] {
  return markdown.split(/`+/).filter((_, at) => at % 2 === 1);
}

async function findForeignValues(
  values: ClassValues,
  students: Student[],
  index: number,
): Promise<ForeignValue[]> {
  const { handedIn, work, texts } = students[index] as Student;
  const { attempts } = work.trail;
  const found = new Map<string, ForeignValue>();
  const searched = new Set<string>();
  for (const [at, attempt] of attempts.entries()) {
    const isRecent = at >= attempts.length - ATTEMPTS_SEARCHED;
    const files = isRecent ? await work.writtenFiles(attempt, searched) : [];
    for (const { sha256 } of files) searched.add(sha256);
    for (const { path, text } of [{ path: null, text: attempt.answer ?? "" }, ...files]) {
      const [within, where] = path
        ? [`${path} ${text}`, "file" as const]
        : [text, "answer" as const];
      for (const { value, owners } of values.foreignIn(index, within, where)) {
        if (found.has(value) || texts.some((own) => own.includes(value))) continue;
        const named = owners.slice(0, OWNERS_NAMED).flatMap((owner) => students[owner] ?? []);
        found.set(value, {
          ...{ ...handedIn.student, attemptId: attempt.id, attempt: attempt.number, path, value },
          owners: named.map((owner) => owner.handedIn.student),
          ownerCount: owners.length,
        });
      }
    }
  }
  const foreign = await work.notInOwnFiles([...found.keys()].slice(0, VALUES_A_STUDENT * 20));
  return foreign
    .flatMap((value) => found.get(value) ?? [])
    .sort((a, b) => a.ownerCount - b.ownerCount)
    .slice(0, VALUES_A_STUDENT);
}
