import type { CourseRole } from "@shellyard/protocol";
import {
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { assignments } from "./assignments.ts";
import { id, moment, now } from "./columns.ts";
import { courses } from "./courses.ts";

/** The keys with which the lab signs what it sends to an LMS. */
export const ltiKeys = pgTable("lti_keys", {
  id: uuid().primaryKey(),
  publicKey: text().notNull(),
  sealedKey: text().notNull(),
  /** A key is published from when it is made, which may be earlier. */
  signsFrom: moment().notNull(),
});

/** An LMS. Until its registration is complete, it has only a name and its sites. */
export const ltiPlatforms = pgTable(
  "lti_platforms",
  {
    id: id(),
    name: text().notNull(),
    /** The origins that may frame a launch, and be sent this platform's access tokens. */
    sites: text().array().notNull(),
    issuer: text(),
    clientId: text(),
    deploymentIds: text().array().notNull().default([]),
    authorizationUrl: text(),
    tokenUrl: text(),
    keySetUrl: text(),
    /** Of the lab's client assertions. Null stands for `tokenUrl`. */
    audience: text(),
    /** Of the secret in an address for Dynamic Registration that has not been used yet. */
    registrationHash: text(),
    registrationExpiresAt: moment(),
    /** Why a launch was last refused. */
    refusal: text(),
    refusedAt: moment(),
    /** The last deployment that signed a launch, and is not among `deploymentIds`. */
    refusedDeploymentId: text(),
    createdAt: now(),
  },
  (table) => [unique("lti_platforms_client_unique").on(table.issuer, table.clientId)],
);

const platformId = () =>
  uuid()
    .notNull()
    .references(() => ltiPlatforms.id, { onDelete: "cascade" });

const userId = () =>
  uuid()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

const assignmentId = () =>
  uuid()
    .notNull()
    .references(() => assignments.id, { onDelete: "cascade" });

/** A launch, from when a browser is sent to the LMS until it has been let in. */
export const ltiLaunches = pgTable(
  "lti_launches",
  {
    /** The `state` of OpenID Connect. */
    id: id(),
    platformId: platformId(),
    nonce: text().notNull(),
    /** Of the secret that only the browser that began the launch holds. */
    browserHash: text().notNull(),
    /** What the LMS has signed. Null until then. */
    message: jsonb(),
    expiresAt: moment().notNull(),
  },
  (table) => [index().on(table.expiresAt)],
);

/** A course in an LMS. Several, such as sections, can share one course here. */
export const ltiContexts = pgTable(
  "lti_contexts",
  {
    id: id(),
    platformId: platformId(),
    /** What the LMS calls it. */
    lmsId: text().notNull(),
    courseId: uuid()
      .notNull()
      .references(() => courses.id, { onDelete: "cascade" }),
    title: text().notNull(),
    rosterUrl: text(),
    lineItemsUrl: text(),
    /** When a worker is next to read its roster and its line items. */
    readDueAt: now(),
    readAt: moment(),
    readError: text(),
    /** People on its roster who must first show that an account with their address is theirs. */
    waiting: integer().notNull().default(0),
    /** When all its marks are next compared with those that were sent. */
    compareDueAt: now(),
  },
  (table) => [
    unique("lti_contexts_lms_unique").on(table.platformId, table.lmsId),
    index().on(table.courseId),
  ],
);

const contextId = () =>
  uuid()
    .notNull()
    .references(() => ltiContexts.id, { onDelete: "cascade" });

/** Those whom the LMS has in a course now. Its roster drops nobody else. */
export const ltiMembers = pgTable(
  "lti_members",
  {
    contextId: contextId(),
    subject: text().notNull(),
    userId: userId(),
    role: text().$type<CourseRole>().notNull(),
    /** Their last launch. A roster that was asked for before it cannot drop them. */
    launchedAt: moment(),
  },
  (table) => [primaryKey({ columns: [table.contextId, table.subject] }), index().on(table.userId)],
);

/** The links of a course that was copied in the LMS still name the original's assignments. */
export const ltiAliases = pgTable(
  "lti_aliases",
  { formerId: uuid().notNull(), assignmentId: assignmentId() },
  (table) => [primaryKey({ columns: [table.formerId, table.assignmentId] })],
);

/** A column of the LMS's gradebook. */
export const ltiLineItems = pgTable(
  "lti_line_items",
  { id: id(), contextId: contextId(), assignmentId: assignmentId(), url: text().notNull() },
  (table) => [unique("lti_line_items_url_unique").on(table.contextId, table.url)],
);

/** The outbox. A row holds only the newest mark, so an older one can never follow it. */
export const ltiScores = pgTable(
  "lti_scores",
  {
    lineItemId: uuid()
      .notNull()
      .references(() => ltiLineItems.id, { onDelete: "cascade" }),
    subject: text().notNull(),
    userId: userId(),
    /** From 0 to 1. Null takes back a mark that was sent. */
    mark: doublePrecision(),
    /** Whether part of the mark is still to be given by hand. */
    awaitsHand: boolean().notNull(),
    /** When the work that earned it was handed in. */
    workAt: moment(),
    /** Rises with each change, so that an answer about an earlier mark settles nothing. */
    version: integer().notNull().default(1),
    /** When it is to be sent. Null once the LMS has it. */
    dueAt: moment(),
    /** Until when a worker that is sending it has it to itself. */
    heldUntil: moment(),
    /** The `timestamp` of the last try. */
    triedAt: moment(),
    failures: integer().notNull().default(0),
    error: text(),
    sentAt: moment(),
  },
  (table) => [
    primaryKey({ columns: [table.lineItemId, table.subject] }),
    index().on(table.dueAt),
    index().on(table.userId),
  ],
);

/**
 * Whose marks may have changed. Triggers only append here, so a class at work never waits for one
 * row's lock.
 */
export const ltiStaleMarks = pgTable("lti_stale_marks", {
  courseId: uuid().notNull(),
  /** Null for everyone in the course. */
  userId: uuid(),
});
