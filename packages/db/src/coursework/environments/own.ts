import {
  ENVIRONMENT_LIMITS,
  type Environment,
  environmentKey,
  LabError,
  shippedEnvironment,
} from "@shellyard/protocol";
import { and, asc, eq, sql } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import { describeChanges } from "../../audit/changes.ts";
import type { Db } from "../../postgres/connection.ts";
import { courses } from "../../schema/courses.ts";
import { environments } from "../../schema/environments.ts";
import { type CourseActor, lockCoursework } from "../exercises/authorship.ts";
import { forgetFailedBuilds } from "./builds.ts";
import { exercisesNaming } from "./named-by.ts";

export type OwnEnvironment = typeof environments.$inferSelect;

export const ownNamed = (courseId: string, name: string) =>
  and(eq(environments.courseId, courseId), eq(environments.name, name));

export function listOwnEnvironments(db: Db, courseId: string): Promise<OwnEnvironment[]> {
  return db
    .select()
    .from(environments)
    .where(eq(environments.courseId, courseId))
    .orderBy(asc(environments.name));
}

/**
 * Stores a course's environment, for the workers to build. `approve` gets the one that it replaces,
 * and throws to refuse.
 */
export function saveEnvironment(
  db: Db,
  by: CourseActor,
  saved: Environment,
  approve: (before: Environment | undefined) => void,
): Promise<"added" | "updated" | "unchanged"> {
  const { courseId, actorId } = by;
  const { name } = saved;
  return db.transaction(async (tx) => {
    await lockCoursework(tx, courseId);
    const own = await listOwnEnvironments(tx, courseId);
    const before = own.find((other) => other.name === name)?.saved;
    await forgetFailedBuilds(tx, saved);
    if (before && environmentKey(before) === environmentKey(saved)) return "unchanged";
    if (!before) requireRoomFor(name, own.length);
    approve(before);

    const set = { saved, pending: true, authorId: actorId };
    await tx
      .insert(environments)
      .values({ courseId, name, ...set })
      .onConflictDoUpdate({ target: [environments.courseId, environments.name], set });
    const reason = before
      ? `Changed the environment "${name}". ${describeChanges(summary(before), summary(saved))}`
      : `Made the environment "${name}": ${environmentKey(saved)}`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "environment-saved", reason });
    return before ? "updated" : "added";
  });
}

/** Removes an environment that nothing names. Versions that have pinned it keep their copy. */
export function removeEnvironment(db: Db, by: CourseActor, name: string): Promise<void> {
  const { courseId } = by;
  return db.transaction(async (tx) => {
    await lockCoursework(tx, courseId);
    const removed = await tx.delete(environments).where(ownNamed(courseId, name));
    if (removed.count === 0) {
      throw new LabError("not_found", `This course has made no environment named "${name}".`);
    }
    if (await tx.$count(courses, and(eq(courses.id, courseId), eq(courses.environment, name)))) {
      throw new LabError("conflict", `Free practice uses "${name}". Choose another for it first.`);
    }
    const naming = (await exercisesNaming(tx, courseId)).filter((it) => it.environment === name);
    if (naming.length > 0) {
      const slugs = naming.map(({ slug }) => slug).join(", ");
      throw new LabError("conflict", `These exercises name "${name}", so it must stay: ${slugs}.`);
    }
    const reason = `Removed the environment "${name}".`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "environment-removed", reason });
  });
}

export async function copyEnvironments(tx: Db, fromId: string, toId: string): Promise<void> {
  const copies = (await listOwnEnvironments(tx, fromId)).map((own) => ({ ...own, courseId: toId }));
  if (copies.length > 0) await tx.insert(environments).values(copies);
  const environment = sql`(select environment from ${courses} original where id = ${fromId})`;
  await tx.update(courses).set({ environment }).where(eq(courses.id, toId));
}

function requireRoomFor(name: string, others: number): void {
  if (shippedEnvironment(name)) {
    throw new LabError("conflict", `"${name}" is an environment that ships. Choose another name.`);
  }
  if (others >= ENVIRONMENT_LIMITS.perCourse) {
    const most = `A course can have ${ENVIRONMENT_LIMITS.perCourse} environments of its own.`;
    throw new LabError("conflict", `${most} Remove one first.`);
  }
}

/** With every field present and every list of text, so that the audit shows just what differs. */
function summary(value: Environment): object {
  const whole: Environment = JSON.parse(environmentKey(value));
  const { dockerfile = null, image = null, hosts, services } = whole;
  const texts = (items: object[]): string[] => items.map((item) => JSON.stringify(item));
  return { ...whole, dockerfile, image, hosts: texts(hosts), services: texts(services) };
}
