import type { CourseRole } from "@shellyard/protocol";
import { sql } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { createCourse } from "../courses/courses.ts";
import { setMember } from "../courses/members.ts";
import { readLabValue, writeLabValue } from "../lab.ts";
import { hasAdministrator } from "./lab-users.ts";
import { readableSecret } from "./readable-secret.ts";
import { createUser, type NewUser, setPassword } from "./users.ts";

interface Credentials {
  login: string;
  password: string;
}

/** The contents of demo-accounts.json. */
export interface DemoAccounts {
  courseId: string;
  instructor: Credentials;
  students: Credentials[];
  /** Unless the lab had one already. */
  administrator?: Credentials;
}

/** What the database remembers, so that only the demo's own users ever get new passwords. */
interface Demo {
  courseId: string;
  userIds: Record<string, string>;
}

const DEMO_KEY = "demo";
const SEEDING_LOCK = 0x5e11_de30;
const ADMINISTRATOR = { login: "admin", name: "Administrator", isAdmin: true };
const STUDENTS = [1, 2, 3];

/**
 * Makes the demo course and returns its accounts, unless it exists. With `renew`, the users of an
 * existing demo get new passwords and keep their work.
 */
export function seedDemo(db: Db, { renew = false } = {}): Promise<DemoAccounts | undefined> {
  return db.transaction(async (tx) => {
    await lockSeeding(tx);
    const existing = (await readLabValue(tx, DEMO_KEY)) as Demo | undefined;
    if (existing && !renew) return undefined;

    const { courseId, userIds } = existing ?? (await createDemo(tx));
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
