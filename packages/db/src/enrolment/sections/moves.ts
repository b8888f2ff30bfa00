// A change of section moves a student's due times, and with them their deadlines and marks.
import {
  describeMove,
  LabError,
  type SectionEffects,
  type SectionMoves,
} from "@shellyard/protocol";
import { and, asc, eq, inArray, sql } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import type { CourseAction } from "../../audit/course-action.ts";
import { updateDeadlines } from "../../coursework/deadlines/deadlines.ts";
import { lockCoursework } from "../../coursework/exercises/authorship.ts";
import { type Grade, gradeKey, listGrades } from "../../coursework/grades/grades.ts";
import { auditedMark } from "../../coursework/marking/grade-changes.ts";
import { normalLogin } from "../../people/accounts/users.ts";
import type { Db } from "../../postgres/connection.ts";
import { runAndRollBack } from "../../postgres/dry-run.ts";
import { assignments } from "../../schema/assignments.ts";
import { sectionMembers, sections, sectionTimes } from "../../schema/sections.ts";
import { lockMembership } from "../members/enrolment.ts";
import { listPeople, type Move, moveOf } from "./people.ts";
import { auditSections, noSuchSection, requireSection, sectionsOf } from "./sections.ts";
import { protectSittings } from "./sittings.ts";

/** The titles, by id, of the assignments for which some section has times of its own. */
export type Dated = Map<string, string>;

export interface Moved extends Move {
  marks: SectionEffects["marks"];
}

/** Runs a change of sections in a transaction, with all that it may need locked beforehand. */
export function changeSections<Result>(
  db: Db,
  { courseId, dryRun }: { courseId: string; dryRun: boolean },
  change: (tx: Db, dated: Dated) => Promise<Result>,
): Promise<Result> {
  const locked = async (tx: Db): Promise<Result> => {
    await lockCoursework(tx, courseId);
    await lockMembership(tx, courseId);
    const withTimes = tx.select({ id: sectionTimes.assignmentId }).from(sectionTimes);
    const dated = await tx
      .select({ id: assignments.id, title: assignments.title })
      .from(assignments)
      .where(and(eq(assignments.courseId, courseId), inArray(assignments.id, withTimes)))
      .orderBy(asc(assignments.id))
      .for("no key update");
    return change(tx, new Map(dated.map(({ id, title }) => [id, title])));
  };
  return dryRun ? runAndRollBack(db, locked) : db.transaction(locked);
}

/** Puts people into sections and takes them out of others, all or none. */
export function movePeople(
  db: Db,
  by: CourseAction,
  { moves, dryRun }: SectionMoves & { dryRun: boolean },
): Promise<SectionEffects> {
  return changeSections(db, { ...by, dryRun }, async (tx, dated) => {
    const all = await sectionsOf(tx, by.courseId);
    const people = await listPeople(tx, by.courseId);
    const known = new Set(all.map(({ id }) => id));
    const planned = [...Map.groupBy(moves, ({ login }) => normalLogin(login))].flatMap(
      ([login, own]) => {
        const person = people.get(login);
        if (!person?.role) throw new LabError("not_found", `"${login}" is not in this course.`);
        const join = new Set(own.flatMap((move) => move.join));
        const leave = new Set(own.flatMap((move) => move.leave));
        if (!join.union(leave).isSubsetOf(known)) throw noSuchSection();
        return moveOf(person, person.sectionIds.difference(leave).union(join), all);
      },
    );
    const moved = await applyMoves(tx, by.courseId, dated, planned);
    if (!dryRun) await auditMoves(tx, by, moved);
    return effectsOf(moved);
  });
}

/** Its people stay in the course with all their work, and no longer have its times. */
export function deleteSection(
  db: Db,
  by: CourseAction,
  { sectionId, dryRun }: { sectionId: string; dryRun: boolean },
): Promise<SectionEffects> {
  return changeSections(db, { ...by, dryRun }, async (tx, dated) => {
    const section = await requireSection(tx, by.courseId, sectionId);
    const planned = [...(await listPeople(tx, by.courseId)).values()]
      .filter(({ sectionIds }) => sectionIds.has(section.id))
      .map((person) => ({ person, joined: [], left: [section] }));
    const moved = await applyMoves(tx, by.courseId, dated, planned);
    await tx.delete(sections).where(eq(sections.id, section.id));
    if (!dryRun) {
      await auditSections(tx, by, `Deleted the section "${section.name}".`);
      await auditMoves(tx, by, moved);
    }
    return effectsOf(moved.filter(({ person }) => person.role));
  });
}

export async function applyMoves(
  tx: Db,
  courseId: string,
  dated: Dated,
  moves: Move[],
): Promise<Moved[]> {
  if (moves.length === 0) return [];
  const userIds = moves.map(({ person }) => person.id);
  const readGrades = async (): Promise<Grade[]> =>
    dated.size > 0 ? listGrades(tx, { courseId, userIds }) : [];
  const before = new Map((await readGrades()).map((grade) => [gradeKey(grade), grade.mark]));
  await storeMoves(tx, moves);
  await protectSittings(tx, [...dated.keys()], userIds);
  for (const assignmentId of dated.keys()) await updateDeadlines(tx, { assignmentId });

  const after = Map.groupBy(await readGrades(), ({ userId }) => userId);
  return moves.map((move) => {
    const { id, login: student, name } = move.person;
    const marks = (after.get(id) ?? []).flatMap((grade) => {
      const assignment = dated.get(grade.assignmentId);
      const change = { before: before.get(gradeKey(grade)) ?? null, after: grade.mark };
      if (!assignment || grade.weight === 0 || change.before === change.after) return [];
      return { student, name, assignment, exercise: grade.exercise, ...change };
    });
    return { ...move, marks };
  });
}

async function storeMoves(tx: Db, moves: Move[]): Promise<void> {
  const places = (side: "joined" | "left") => {
    const rows = moves.flatMap((move) =>
      move[side].map(({ id }) => ({ section_id: id, user_id: move.person.id })),
    );
    return sql`select * from json_to_recordset(${JSON.stringify(rows)}::json)
      as place(section_id uuid, user_id uuid)`;
  };
  await tx.execute(
    sql`delete from ${sectionMembers} where (section_id, user_id) in (${places("left")})`,
  );
  await tx.execute(sql`insert into ${sectionMembers} (section_id, user_id) ${places("joined")}`);
}

/** A row for each person, so that it is erased with the rest of what the course holds of them. */
export async function auditMoves(tx: Db, by: CourseAction, moved: Moved[]): Promise<void> {
  for (const move of moved) {
    const marks = move.marks.map(
      ({ assignment, exercise, before, after }) =>
        `"${assignment}", ${exercise}: the mark went from ${auditedMark(before)} to ${auditedMark(after)}.`,
    );
    const reason = [`Sections: ${describeMove(viewOf(move))}.`, ...marks].join(" ");
    const studentId = move.person.id;
    await appendAudit(tx, { ...by, kind: "staff", rule: "section-move", studentId, reason });
  }
}

export function effectsOf(moved: Moved[]): SectionEffects {
  return { moved: moved.map(viewOf), marks: moved.flatMap(({ marks }) => marks) };
}

function viewOf({ person: { login, name }, joined, left }: Move): SectionEffects["moved"][number] {
  return { login, name, joined: joined.map((to) => to.name), left: left.map((from) => from.name) };
}
