import { isDeepStrictEqual } from "node:util";
import type { RosterReport, RosterStudent, RowNote } from "@shellyard/protocol";
import {
  type KnownPerson,
  mayRename,
  newName,
  type PlannedRow,
  planRoster,
  proofOf,
  type RosterPlan,
} from "@shellyard/rules";
import { and, eq, getTableColumns, inArray, isNotNull, or, sql } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import type { CourseAction } from "../../audit/course-action.ts";
import { accountRoleColumns, readCustodian } from "../../people/accounts/custody-facts.ts";
import { hasIdentity } from "../../people/accounts/identities.ts";
import { orderOfPeople } from "../../people/accounts/people-lists.ts";
import { provideAccounts, setAsideFor } from "../../people/accounts/set-aside.ts";
import { isNameless, normalLogin } from "../../people/accounts/users.ts";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { formerMembers, memberships } from "../../schema/courses.ts";
import { recordRemoval, requireRoom } from "./enrolment.ts";

export type Comparison = Pick<RosterReport, "students" | "absent"> & { repeats: RowNote[] };

export interface ImportOptions {
  removeAbsent: boolean;
  updateNames: boolean;
}

/** How a roster differs from the course as it is. */
export async function compareRoster(
  db: Db,
  by: CourseAction,
  listed: RosterStudent[],
): Promise<Comparison> {
  return describePlan(db, await readPlan(db, by, listed));
}

/**
 * Enrols a roster, in a transaction that has locked the membership. It changes nobody's password or
 * role. Returns how things stood before, and those whom it removed, whose sessions must then end.
 */
export async function enrolRoster(
  tx: Db,
  by: CourseAction,
  listed: RosterStudent[],
  options: ImportOptions,
): Promise<{ before: Comparison; leaving: string[] }> {
  const plan = await readPlan(tx, by, listed);
  const before = await describePlan(tx, plan);
  const leaving = options.removeAbsent ? plan.absent.map(({ id }) => id) : [];
  const added = plan.rows.filter(({ known }) => !known?.role).length;
  await requireRoom(tx, by.courseId, added - leaving.length);
  const updated = (await enrolAll(tx, by.courseId, plan.rows)) - added;
  const renamed = await renameAll(tx, plan.rows, options);
  for (const id of leaving) await recordRemoval(tx, by, id);

  const setAside = before.students.filter(({ setsAside }) => setsAside).length;
  if (added + updated + renamed + setAside > 0) {
    const reason =
      `Imported a roster: ${added} added, ${updated} with new identifiers, ` +
      `${renamed} with new names, ${setAside} set aside.`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "roster", reason });
  }
  return { before, leaving };
}

async function readPlan(db: Db, by: CourseAction, listed: RosterStudent[]): Promise<RosterPlan> {
  const isTheirs = (table: typeof memberships | typeof formerMembers) =>
    and(eq(table.courseId, by.courseId), eq(table.userId, users.id));
  const { id, login, chosenLogin, setAsideFor, name, surname } = getTableColumns(users);
  const importer = await readCustodian(db, by.actorId);
  const rows = await db
    .select({
      id,
      login,
      chosenLogin,
      setAsideFor,
      fromLms: hasIdentity("lms"),
      name,
      surname,
      ids: sql`coalesce(${memberships.lmsIds}, ${formerMembers.lmsIds})`.mapWith(
        memberships.lmsIds,
      ),
      role: memberships.role,
      account: accountRoleColumns,
    })
    .from(users)
    .leftJoin(memberships, isTheirs(memberships))
    .leftJoin(formerMembers, isTheirs(formerMembers))
    .where(or(isNotNull(memberships.userId), isNotNull(formerMembers.userId)))
    .orderBy(orderOfPeople("surname"));
  const people = rows.map(
    ({ account, ...person }): KnownPerson => ({
      ...person,
      mayRename: mayRename(importer, account),
    }),
  );
  const students = listed.map((student) => ({ ...student, login: normalLogin(student.login) }));
  return planRoster(students, people);
}

async function describePlan(db: Db, { rows, repeats, absent }: RosterPlan): Promise<Comparison> {
  const newcomers = rows.flatMap(({ student, known }) => (known ? [] : student.login));
  const accounts = await db
    .select({ login: users.login, chosenLogin: users.chosenLogin })
    .from(users)
    .where(inArray(users.login, newcomers));
  const proofs = new Map(accounts.map((account) => [account.login, proofOf(account)]));
  const students = rows.map((row): Comparison["students"][number] => {
    const { student, known, unproven } = row;
    const proof = proofs.get(student.login);
    const hasAccount = known !== undefined || proof === "proven";
    const isRenamed = known && !isNameless(known) && newName(row, { updateNames: true });
    return {
      ...student,
      standing: known?.role ? "member" : hasAccount ? "existing" : "new",
      knownAs: known && known.login !== student.login ? known.login : null,
      formerName: isRenamed && known.name !== student.name ? known.name : null,
      setsAside: proof === "chosen" || (unproven !== undefined && proofOf(unproven) === "chosen"),
    };
  });
  return { students, repeats, absent: absent.map(({ login, name }) => ({ login, name })) };
}

/** Returns how many memberships it made or changed. */
async function enrolAll(tx: Db, courseId: string, rows: PlannedRow[]): Promise<number> {
  const newcomers = rows.flatMap(({ student: { login, name, surname }, known }) =>
    known ? [] : { login, name: name ?? login, surname, homeCourseId: courseId },
  );
  const accounts = await provideAccounts(tx, newcomers);
  const idOf = ({ student, known }: PlannedRow): string =>
    known?.id ?? String(accounts.get(student.login));

  for (const row of rows) {
    if (row.unproven) await setAside(tx, courseId, row.unproven, idOf(row));
  }
  const changed = rows.filter(
    ({ known, ids }) => !known?.role || !isDeepStrictEqual(known.ids, ids),
  );
  if (changed.length === 0) return 0;
  await tx
    .delete(formerMembers)
    .where(
      and(eq(formerMembers.courseId, courseId), inArray(formerMembers.userId, changed.map(idOf))),
    );
  const role = "student" as const;
  await tx
    .insert(memberships)
    .values(changed.map((row) => ({ courseId, userId: idOf(row), role, lmsIds: row.ids })))
    .onConflictDoUpdate({
      target: [memberships.courseId, memberships.userId],
      set: { lmsIds: sql`excluded.lms_ids` },
    });
  return changed.length;
}

/** Any identifiers that the account holds are the listed person's, and go to them. */
async function setAside(
  tx: Db,
  courseId: string,
  unproven: KnownPerson,
  listedId: string,
): Promise<void> {
  if (unproven.setAsideFor === null) await setAsideFor(tx, unproven.id, listedId);
  if (Object.keys(unproven.ids).length === 0) return;
  const table = unproven.role ? memberships : formerMembers;
  await tx
    .update(table)
    .set({ lmsIds: {} })
    .where(and(eq(table.courseId, courseId), eq(table.userId, unproven.id)));
}

async function renameAll(tx: Db, rows: PlannedRow[], options: ImportOptions): Promise<number> {
  const names = rows.flatMap((row) => {
    const name = newName(row, options);
    return name ? { id: row.known?.id, ...name } : [];
  });
  await tx.execute(sql`
    update ${users} set name = given.name, surname = given.surname
    from json_to_recordset(${JSON.stringify(names)}::json) as given(id uuid, name text, surname text)
    where ${users.id} = given.id`);
  return names.length;
}
