import {
  type Db,
  describeAccount,
  findCourse,
  findSession,
  findTokenHolder,
  isStaffAnywhere,
  type Session,
} from "@shellyard/db";
import { type CourseRole, type CourseView, LabError, type UserView } from "@shellyard/protocol";
import { mayReadSession } from "@shellyard/rules";
import type { Context, Env, MiddlewareHandler } from "hono";
import { z } from "zod";
import { callerAddress } from "../http/proxy.ts";
import type { LabEnv } from "../lab/lab.ts";
import { credentialOf } from "./credentials.ts";

/** Who may call a route. Its guard refuses everyone else, and puts what it found in `c.var`. */
export interface Access<Granted extends Env> {
  name: string;
  guard: MiddlewareHandler<Granted>;
}

export interface Caller {
  user: UserView;
  tokenId: string;
}

export const anyone: Access<{ Variables: object }> = {
  name: "anyone",
  async guard(c: Context, next) {
    await countAnonymous(c);
    await next();
  },
};

/** Skips the limit per address, so that one person cannot lock a class out. See `LoginLimits`. */
export const anyoneLoggingIn: typeof anyone = { name: "anyone", guard: (_c, next) => next() };

export const signedIn = rule("signed-in", async (_c, caller) => caller);

/** Also staff who have yet to set up the second factor that the lab requires of them. */
export const signedInToSetUp = rule("signed-in", async (_c, caller) => caller, { toSetUp: true });

/** The staff of any course. */
export const anyStaff = rule("any-staff", async (c, caller) => {
  if (caller.user.isAdmin || (await isStaffAnywhere(c.var.lab.db, caller.user.id))) return caller;
  throw new LabError("forbidden", "Only instructors and teaching assistants can do this.");
});

/** Whoever may create a course: an administrator or an instructor, even one who has none yet. */
export const anyInstructor = rule("any-instructor", async (c, caller) => {
  if ((await describeAccount(c.var.lab.db, caller.user.id)).mayCreateCourses) return caller;
  throw new LabError("forbidden", "Only instructors can do this. Ask an administrator.");
});

export const administrator = rule("administrator", async (_c, caller) => {
  if (caller.user.isAdmin) return caller;
  throw new LabError("forbidden", "Only an administrator can do this.");
});

// For routes under /courses/{id}.
export const courseMember = courseRule("course-member", ["instructor", "assistant", "student"]);
export const courseStaff = courseRule("course-staff", ["instructor", "assistant"]);
export const courseInstructor = courseRule("course-instructor", ["instructor"]);

// For routes under /sessions/{id}.
export const sessionReader = rule("session-reader", sessionOf);
export const sessionOwner = rule("session-owner", async (c, caller) => {
  const found = await sessionOf(c, caller);
  if (found.session.userId === found.user.id) return found;
  throw new LabError("forbidden", "Only the student whose session this is can do this.");
});

/** The same answer for a course that is someone else's as for one that does not exist. */
export async function requireCourse(
  db: Db,
  user: UserView,
  courseId: string | undefined,
): Promise<CourseView> {
  const course = courseId && (await findCourse(db, user.id, courseId));
  if (course) return course;
  throw new LabError("not_found", "You are in no such course. Ask your instructor to add you.");
}

function rule<Found extends object>(
  name: string,
  admit: (c: Context<LabEnv>, caller: Caller) => Promise<Found>,
  { toSetUp = false } = {},
): Access<{ Variables: Found }> {
  const guard: MiddlewareHandler = async (c, next) => {
    const { lacksRequiredFactor, ...caller } = await callerOf(c);
    if (lacksRequiredFactor && !toSetUp) {
      const fix = "Log in on the lab's page, and set one up.";
      throw new LabError("second_factor_required", `Staff here need a second factor. ${fix}`);
    }
    await c.var.lab.requestLimits.serve(caller.user.id, async () => {
      for (const [key, value] of Object.entries(await admit(c, caller))) c.set(key, value);
      await next();
    });
  };
  return { name, guard };
}

function courseRule(
  name: string,
  roles: CourseRole[],
): Access<{ Variables: Caller & { course: CourseView } }> {
  return rule(name, async (c, caller) => {
    const course = await requireCourse(c.var.lab.db, caller.user, idIn(c));
    if (roles.includes(course.role)) return { ...caller, course };
    const who = roles.includes("assistant") ? "staff" : "instructors";
    throw new LabError("forbidden", `Only the course's ${who} can do this.`);
  });
}

async function callerOf(c: Context<LabEnv>): Promise<Caller & { lacksRequiredFactor: boolean }> {
  const credential = credentialOf(c);
  const caller = credential && (await findTokenHolder(c.var.lab.db, credential.token));
  if (caller) return caller;
  await countAnonymous(c);
  if (!credential) throw new LabError("unauthenticated", "Log in first.");
  throw new LabError("unauthenticated", "Your login has expired or been ended. Log in again.");
}

function countAnonymous(c: Context<LabEnv>): Promise<void> {
  return c.var.lab.requestLimits.countAnonymous(callerAddress(c));
}

async function sessionOf(
  c: Context<LabEnv>,
  caller: Caller,
): Promise<Caller & { session: Session }> {
  const { db } = c.var.lab;
  const id = idIn(c);
  const session = id && (await findSession(db, id));
  const course = session && (await findCourse(db, caller.user.id, session.courseId));
  if (session && course && mayReadSession(session, caller.user.id, course.role)) {
    return { ...caller, session };
  }
  throw new LabError("not_found", "You have no such session. Start a new one.");
}

const anId = z.guid();

function idIn(c: Context): string | undefined {
  return anId.safeParse(c.req.param("id")).data;
}
