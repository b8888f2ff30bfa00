import { randomUUID } from "node:crypto";
import { claimNextSession, type Db, type Lease, openSession } from "@shellyard/db";

export interface Owner {
  userId: string;
  courseId: string;
}

/** A bare student and course, for tests that sit below sign-in and roles. */
export async function createOwner(db: Db): Promise<Owner> {
  const [userId, courseId] = [randomUUID(), randomUUID()];
  await db.execute(
    `insert into users (id, login, name) values ('${userId}', '${userId}', 'Student')`,
  );
  await db.execute(`insert into courses (id, title) values ('${courseId}', 'Course')`);
  return { userId, courseId };
}

/** A new session, claimed by a worker. No other session may be waiting in the queue. */
export async function createHeldSession(db: Db, worker = "worker"): Promise<Lease> {
  const sessionId = await openSession(db, await createOwner(db));
  const lease = await claimNextSession(db, worker);
  if (lease?.sessionId !== sessionId) throw new Error("Another session was first in the queue.");
  return lease;
}
