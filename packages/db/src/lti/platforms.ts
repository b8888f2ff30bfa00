import { randomBytes } from "node:crypto";
import {
  LabError,
  LIMITS,
  type LtiPlatform,
  type LtiPlatformChange,
  type LtiRegistration,
} from "@shellyard/protocol";
import { and, asc, eq, gt, ne } from "drizzle-orm";
import { hashOf } from "../people/accounts/tokens.ts";
import { inSeconds, NOW } from "../postgres/clock.ts";
import type { Db } from "../postgres/connection.ts";
import { only } from "../postgres/rows.ts";
import { ltiPlatforms } from "../schema/lti.ts";

const REGISTRATION_SECONDS = 24 * 3_600;

type Row = typeof ltiPlatforms.$inferSelect;

/** An LMS whose registration is complete. */
export type RegisteredPlatform = Pick<LtiPlatform, "id" | "name" | "sites"> & LtiRegistration;

export async function listPlatforms(db: Db): Promise<LtiPlatform[]> {
  return (await db.select().from(ltiPlatforms).orderBy(asc(ltiPlatforms.createdAt))).map(viewOf);
}

export async function findPlatform(db: Db, id: string): Promise<LtiPlatform | undefined> {
  const [row] = await db.select().from(ltiPlatforms).where(eq(ltiPlatforms.id, id));
  return row && viewOf(row);
}

export async function requireRegistered(db: Db, id: string): Promise<RegisteredPlatform> {
  const platform = await findPlatform(db, id);
  if (!platform) throw noSuchPlatform();
  const { name, sites, registration } = platform;
  if (registration) return { id, name, sites, ...registration };
  throw new LabError("conflict", `${name} is not registered yet. Register the lab in it first.`);
}

export async function addPlatform(
  db: Db,
  given: Pick<LtiPlatform, "name" | "sites">,
): Promise<LtiPlatform> {
  if ((await db.$count(ltiPlatforms)) >= LIMITS.lmsPlatforms) {
    throw new LabError("conflict", `A lab can have ${LIMITS.lmsPlatforms} LMSs. Remove one first.`);
  }
  return viewOf(only(await db.insert(ltiPlatforms).values(given).returning()));
}

/** Replaces what is given, and forgets the last refusal, which this may well have mended. */
export async function changePlatform(
  db: Db,
  id: string,
  { registration, ...given }: LtiPlatformChange,
): Promise<LtiPlatform> {
  if (registration) await requireNoTwin(db, id, registration);
  const [row] = await db
    .update(ltiPlatforms)
    .set({
      ...given,
      ...(registration && { ...registration, registrationHash: null }),
      refusal: null,
    })
    .where(eq(ltiPlatforms.id, id))
    .returning();
  if (!row) throw noSuchPlatform();
  return viewOf(row);
}

/** Courses, accounts and marks stay. Identities do too, for when the LMS is registered again. */
export async function removePlatform(db: Db, id: string): Promise<void> {
  await db.delete(ltiPlatforms).where(eq(ltiPlatforms.id, id));
}

/** The secret with which an LMS can register itself once, within a day. It replaces any earlier one. */
export async function openRegistration(db: Db, id: string): Promise<string> {
  const secret = randomBytes(20).toString("hex");
  const opened = await db
    .update(ltiPlatforms)
    .set({
      registrationHash: hashOf(secret),
      registrationExpiresAt: inSeconds(REGISTRATION_SECONDS),
    })
    .where(eq(ltiPlatforms.id, id))
    .returning({ id: ltiPlatforms.id });
  if (opened.length === 0) throw noSuchPlatform();
  return secret;
}

export async function requireOpenRegistration(db: Db, secret: string): Promise<LtiPlatform> {
  const { registrationHash, registrationExpiresAt } = ltiPlatforms;
  const [row] = await db
    .select()
    .from(ltiPlatforms)
    .where(and(eq(registrationHash, hashOf(secret)), gt(registrationExpiresAt, NOW)));
  if (row) return viewOf(row);
  throw new LabError(
    "not_found",
    "This registration address has been used or has expired. Make another on the lab's LMS page.",
  );
}

/** Keeps the reason for a refused launch, since the administrator is seldom the one who sees it. */
export async function noteRefusal(
  db: Db,
  id: string,
  { message, deploymentId }: { message: string; deploymentId?: string },
): Promise<void> {
  await db
    .update(ltiPlatforms)
    .set({ refusal: message, refusedAt: new Date(), refusedDeploymentId: deploymentId ?? null })
    .where(eq(ltiPlatforms.id, id));
}

async function requireNoTwin(db: Db, id: string, given: LtiRegistration): Promise<void> {
  const { issuer, clientId } = ltiPlatforms;
  const [twin] = await db
    .select()
    .from(ltiPlatforms)
    .where(and(eq(issuer, given.issuer), eq(clientId, given.clientId), ne(ltiPlatforms.id, id)));
  if (twin) throw new LabError("conflict", `${twin.name} has that issuer and client ID already.`);
}

function viewOf(row: Row): LtiPlatform {
  const { issuer, clientId, deploymentIds, authorizationUrl, tokenUrl, keySetUrl, audience } = row;
  const { id, name, sites, refusal, refusedAt, refusedDeploymentId: deploymentId } = row;
  return {
    id,
    name,
    sites,
    registration:
      issuer && clientId && authorizationUrl && tokenUrl && keySetUrl
        ? { issuer, clientId, deploymentIds, authorizationUrl, tokenUrl, keySetUrl, audience }
        : null,
    refusal:
      refusal && refusedAt ? { message: refusal, at: refusedAt.toISOString(), deploymentId } : null,
  };
}

function noSuchPlatform(): LabError {
  return new LabError("not_found", "The lab has no such LMS.");
}
