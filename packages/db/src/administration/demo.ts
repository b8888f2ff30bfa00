import type { CourseRole } from "@shellyard/protocol";
import { eq, inArray, sql } from "drizzle-orm";
import { removeIdentities } from "../people/accounts/identities.ts";
import { hasAdministrator } from "../people/accounts/lab-users.ts";
import { readableSecret } from "../people/accounts/readable-secret.ts";
import {
  createUser,
  type NewUser,
  replacePassword,
  setPassword,
} from "../people/accounts/users.ts";
import { createCourse } from "../people/courses/courses.ts";
import { setMember } from "../people/courses/members.ts";
import type { Db } from "../postgres/connection.ts";
import { readLabValue, writeLabValue } from "../postgres/lab-values.ts";
import { users } from "../schema/accounts.ts";

interface Credentials {
  login: string;
  password: string;
}

/** The contents of demo-accounts.json. */
export interface DemoAccounts {
  courseId: string;
  instructor: Credentials;
  students: Credentials[];
  /** Missing if the lab already had an administrator. */
  administrator?: Credentials;
}

/** What the database remembers, so that only the demo's own users ever get new passwords. */
interface Demo {
  courseId: string;
  userIds: Record<string, string>;
  /** Set while the demo is turned off. */
  retired?: true;
}

const DEMO_KEY = "demo";
const SEEDING_LOCK = 0x5e11_de30;
const ADMINISTRATOR = { login: "admin", name: "Administrator", isAdmin: true };
const STUDENTS = [1, 2, 3];

/**
 * Makes the demo course and returns its accounts, unless it exists. With `renew`, the users of an
 * existing demo get new passwords and keep their work, as do those of one that was retired.
 */
export function seedDemo(db: Db, { renew = false } = {}): Promise<DemoAccounts | undefined> {
  return db.transaction(async (tx) => {
    await lockSeeding(tx);
    const existing = (await readLabValue(tx, DEMO_KEY)) as Demo | undefined;
    if (existing && !existing.retired && !renew) return undefined;

    const demo = existing ?? (await createDemo(tx));
    const { courseId, userIds } = demo.retired ? await reviveDemo(tx, demo) : demo;
    const withPassword = async (login: string): Promise<Credentials> => {
      const password = readableSecret(4);
      await setPassword(tx, String(userIds[login]), password);
      return { login, password };
    };
    const instructor = await withPassword("instructor");
    const students: Credentials[] = [];
    for (const number of STUDENTS) students.push(await withPassword(`student${number}`));
    const administrator =
      ADMINISTRATOR.login in userIds ? await withPassword(ADMINISTRATOR.login) : undefined;
    return { courseId, instructor, students, administrator };
  });
}

/**
 * Removes the demo accounts' passwords, identities and lab-wide roles, so that the lab asks for an
 * administrator of its own. Their work is kept. This happens only once, so a password that is set
 * later keeps working.
 */
export function retireDemo(db: Db): Promise<void> {
  return db.transaction(async (tx) => {
    await lockSeeding(tx);
    const demo = (await readLabValue(tx, DEMO_KEY)) as Demo | undefined;
    if (!demo || demo.retired) return;
    const ids = Object.values(demo.userIds);
    for (const id of ids) {
      await replacePassword(tx, id, null);
      await removeIdentities(tx, id);
    }
    await tx
      .update(users)
      .set({ isAdmin: false, isInstructor: false })
      .where(inArray(users.id, ids));
    await writeLabValue(tx, DEMO_KEY, { ...demo, retired: true });
  });
}

/** The demo's administrator comes back only in a lab that has none. */
async function reviveDemo(tx: Db, { courseId, userIds }: Demo): Promise<Demo> {
  const { [ADMINISTRATOR.login]: administratorId, ...others } = userIds;
  const administers = administratorId !== undefined && !(await hasAdministrator(tx));
  if (administers)
    await tx.update(users).set({ isAdmin: true }).where(eq(users.id, administratorId));
  const demo = { courseId, userIds: administers ? userIds : others };
  await writeLabValue(tx, DEMO_KEY, demo);
  return demo;
}

/** Of two processes that start at once, only one seeds. */
async function lockSeeding(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${SEEDING_LOCK})`);
}

async function createDemo(tx: Db): Promise<Demo> {
  const demo: Demo = { courseId: await createCourse(tx, { title: "Demo course" }), userIds: {} };
  const add = async (person: NewUser, role?: CourseRole): Promise<void> => {
    const { id } = await createUser(tx, person).catch((cause: unknown) => {
      const fix = "If this lab has users of its own, set SHELLYARD_DEMO=false.";
      throw new Error(`The demo's user "${person.login}" could not be made. ${fix}`, { cause });
    });
    if (role) await setMember(tx, demo.courseId, id, role);
    demo.userIds[person.login] = id;
  };
  await add({ login: "instructor", name: "Instructor" }, "instructor");
  for (const n of STUDENTS) await add({ login: `student${n}`, name: `Student ${n}` }, "student");
  if (!(await hasAdministrator(tx))) await add(ADMINISTRATOR);
  await writeLabValue(tx, DEMO_KEY, demo);
  return demo;
}
