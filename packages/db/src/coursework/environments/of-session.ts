import { type Environment, shippedEnvironment } from "@shellyard/protocol";
import { and, eq, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import { only } from "../../postgres/rows.ts";
import { variants } from "../../schema/assignments.ts";
import { courses } from "../../schema/courses.ts";
import { environments } from "../../schema/environments.ts";
import { exerciseVersions } from "../../schema/exercises.ts";
import { sessions } from "../../schema/sessions.ts";

/** What students get: the last good build, or the first while there is none. */
export const inUse = sql<Environment | null>`coalesce(${environments.good}, ${environments.saved})`;

export const isForPractice = and(
  eq(environments.courseId, courses.id),
  eq(environments.name, courses.environment),
);

/** A course's environment for free practice, from its name and what is `inUse` under that name. */
export function forPractice(name: string | null, own: Environment | null): Environment | undefined {
  return own ?? shippedEnvironment(name ?? "");
}

const CANDIDATES = {
  versionId: variants.versionId,
  pinned: exerciseVersions.environment,
  name: courses.environment,
  own: inUse,
};

const candidatesFor = prepared((db) =>
  db
    .select(CANDIDATES)
    .from(sessions)
    .innerJoin(courses, eq(courses.id, sessions.courseId))
    .leftJoin(environments, isForPractice)
    .leftJoin(variants, eq(variants.workspaceId, sessions.workspaceId))
    .leftJoin(exerciseVersions, eq(exerciseVersions.id, variants.versionId))
    .where(eq(sessions.id, given("sessionId"))),
);

/** What a session's exercise names, or in free practice its course. They may name nothing. */
export async function namedEnvironment(
  db: Db,
  sessionId: string,
): Promise<Environment | undefined> {
  return chosen(only(await candidatesFor(db, { sessionId })));
}

/** The same for one of a course's workspaces, or with none for its free practice. */
export async function workspaceEnvironment(
  db: Db,
  courseId: string,
  workspaceId: string | undefined,
): Promise<Environment | undefined> {
  const rows = await db
    .select(CANDIDATES)
    .from(courses)
    .leftJoin(environments, isForPractice)
    .leftJoin(variants, workspaceId ? eq(variants.workspaceId, workspaceId) : sql`false`)
    .leftJoin(exerciseVersions, eq(exerciseVersions.id, variants.versionId))
    .where(eq(courses.id, courseId));
  return chosen(only(rows));
}

type Candidates = Awaited<ReturnType<typeof candidatesFor>>[number];

function chosen({ versionId, pinned, name, own }: Candidates): Environment | undefined {
  if (versionId) return pinned ?? undefined;
  return forPractice(name, own);
}
