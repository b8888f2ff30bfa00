import { type Gradebook, type GradeView, showMark } from "@shellyard/protocol";
import { read } from "../api/client.ts";
import {
  assignmentIdOf,
  assignmentsOf,
  type InCourse,
  openCourse,
  sectionFilterOf,
} from "../api/course.ts";
import { pick } from "../api/pick.ts";
import { saveDownload } from "../shared/files.ts";
import { noneAsNull, requireChange } from "../shared/flags.ts";
import { printResult } from "../terminal/output.ts";
import { type Column, printList } from "../terminal/table.ts";
import type { ChangeFlags, GradesFlags } from "./command.ts";

const STUDENTS_A_PAGE = 200;

/** A row of the gradebook that names its own assignments and exercises. */
interface StudentGrades {
  login: string;
  name: string;
  assignments: {
    id: string;
    title: string;
    mark: number | null;
    exercises: (Partial<GradeView> & { slug: string; title: string })[];
  }[];
}

export async function listGrades(flags: GradesFlags): Promise<void> {
  const inCourse = await openCourse(flags);
  const assignmentId = await assignmentIdOf(inCourse, flags.assignment);
  const rows: StudentGrades[] = [];
  for await (const page of pagesOf(inCourse, assignmentId, flags))
    rows.push(...labelled(page, assignmentId));

  const marks = (rows[0]?.assignments ?? []).flatMap(({ title, exercises }, at) => {
    const total: Column<StudentGrades> = [
      title,
      (row) => showMark(row.assignments[at]?.mark ?? null),
    ];
    const parts = exercises.map(
      ({ slug }, part): Column<StudentGrades> => [
        slug,
        (row) => showMark(row.assignments[at]?.exercises[part]?.mark ?? null),
      ],
    );
    return assignmentId ? [total, ...parts] : [total];
  });
  printList(flags, rows, {
    empty: "No students.",
    columns: [["LOGIN", ({ login }) => login], ["NAME", ({ name }) => name], ...marks],
  });
}

export async function changeGrade(
  given: { student: string; assignment: string; exercise?: string },
  flags: ChangeFlags,
): Promise<void> {
  const percent = noneAsNull(flags.mark);
  const change = requireChange({ override: percent && percent / 100, comment: flags.comment });
  const inCourse = await openCourse(flags);
  const { id, title, exercises } = pick(
    "assignment",
    await assignmentsOf(inCourse),
    given.assignment,
  );
  const slugs = exercises.map(({ slug }) => slug);
  const exercise = given.exercise ?? (slugs.length === 1 ? slugs[0] : undefined);
  if (!exercise) throw new Error(`Name one of the exercises of "${title}": ${slugs.join(", ")}.`);

  const { routes, param } = inCourse;
  const json = { student: given.student, assignmentId: id, exercise, ...change };
  const now = await read(routes.grades.$put({ param, json }));
  const mark = typeof now.override === "number" ? showMark(now.override) : "the mark they earn";
  printResult(flags, now, `${given.student} has ${mark} for ${exercise} in "${title}".`);
}

export async function exportGrades(flags: GradesFlags): Promise<void> {
  const inCourse = await openCourse(flags);
  const { routes, param } = inCourse;
  const query = {
    assignmentId: await assignmentIdOf(inCourse, flags.assignment),
    ...(await sectionFilterOf(inCourse, flags)),
  };
  await saveDownload(await routes.grades.export.$get({ param, query }), flags.out);
}

async function* pagesOf(
  inCourse: InCourse,
  assignmentId: string | undefined,
  flags: GradesFlags,
): AsyncGenerator<Gradebook> {
  const { routes, param, course } = inCourse;
  if (course.role === "student") return yield read(routes.grades.mine.$get({ param }));
  const filter = { assignmentId, sort: flags.sort, ...(await sectionFilterOf(inCourse, flags)) };
  let cursor: string | undefined;
  do {
    const query = { ...filter, cursor, limit: STUDENTS_A_PAGE };
    const page = await read(routes.grades.$get({ param, query }));
    yield page;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

function labelled({ assignments, items }: Gradebook, only: string | undefined): StudentGrades[] {
  return items.map((row) => ({
    ...row,
    assignments: assignments
      .map(({ id, title, exercises }, at) => ({
        id,
        title,
        mark: row.assignments[at]?.mark ?? null,
        exercises: exercises.map((each, part) => ({
          ...each,
          ...row.assignments[at]?.exercises[part],
        })),
      }))
      .filter(({ id }) => !only || id === only),
  }));
}
