import { generateKeyPair, randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { LabError } from "@shellyard/protocol";
import { desc, inArray, sql } from "drizzle-orm";
import type { Db } from "../postgres/connection.ts";
import { ltiKeys } from "../schema/lti.ts";
import type { SealedUse } from "../secrets/resealing.ts";
import { openKey, sealKey } from "../secrets/sealing.ts";

const USE: SealedUse = "LTI key";
const DAY_MS = 86_400_000;
const SIGNS_MS = 180 * DAY_MS;
/** A key is published this long before it signs and after, for an LMS that keeps a copy of the set. */
const OVERLAP_MS = DAY_MS;
const KEYS_LOCK = 0x5e11_171c;

type StoredKey = typeof ltiKeys.$inferSelect;
type PublicKey = Omit<StoredKey, "sealedKey">;

/** The key to sign with now, in PEM. */
export async function signingKey(
  db: Db,
  secret: string | undefined,
): Promise<{ id: string; privateKey: string }> {
  const key = secret && inUse(await keysInOrder(db, secret), secret);
  if (key) return key;
  throw noSecret();
}

/** The keys that an LMS is to accept, the newest first. */
export async function publicKeys(db: Db, secret: string | undefined): Promise<PublicKey[]> {
  const keys = await (secret ? keysInOrder(db, secret) : readKeys(db));
  return keys.map(({ sealedKey: _sealed, ...key }) => key);
}

/** Begins a rotation. For a key that may have leaked, `atOnce` withdraws all the others now. */
export async function rotateKey(
  db: Db,
  secret: string | undefined,
  { atOnce }: { atOnce: boolean },
): Promise<void> {
  if (!secret) throw noSecret();
  await whileLocked(db, async (tx) => {
    if (atOnce) await tx.delete(ltiKeys);
    else if ((await readKeys(tx)).some((key) => !hasBegun(key))) return;
    await addKey(tx, secret, atOnce ? 0 : OVERLAP_MS);
  });
}

/**
 * The keys, after any rotation that is due. If SHELLYARD_SECRET has changed, no stored key can be
 * decrypted, so a new one is made. An LMS fetches keys by URL, so nothing has to be entered again.
 */
async function keysInOrder(db: Db, secret: string): Promise<StoredKey[]> {
  const keys = await readKeys(db);
  if (inUse(keys, secret) && !isRotationDue(keys) && retired(keys).length === 0) return keys;
  return whileLocked(db, async (tx) => {
    const held = await readKeys(tx);
    await tx.delete(ltiKeys).where(inArray(ltiKeys.id, retired(held)));
    const left = await readKeys(tx);
    if (!inUse(left, secret)) await addKey(tx, secret, 0);
    else if (isRotationDue(left)) await addKey(tx, secret, OVERLAP_MS);
    return readKeys(tx);
  });
}

const ageOf = ({ signsFrom }: StoredKey): number => Date.now() - signsFrom.getTime();
const hasBegun = (key: StoredKey): boolean => ageOf(key) >= 0;
const isRotationDue = (keys: StoredKey[]): boolean => keys.every((key) => ageOf(key) > SIGNS_MS);

function retired(keys: StoredKey[]): string[] {
  const settled = keys.findIndex((key) => ageOf(key) > OVERLAP_MS);
  return settled === -1 ? [] : keys.slice(settled + 1).map(({ id }) => id);
}

function inUse(keys: StoredKey[], secret: string): { id: string; privateKey: string } | undefined {
  for (const { id, sealedKey } of keys.filter(hasBegun)) {
    const privateKey = openKey(sealedKey, USE, secret);
    if (privateKey) return { id, privateKey };
  }
  return undefined;
}

function readKeys(db: Db): Promise<StoredKey[]> {
  return db.select().from(ltiKeys).orderBy(desc(ltiKeys.signsFrom));
}

async function addKey(tx: Db, secret: string, waitMs: number): Promise<void> {
  const id = randomUUID();
  const { publicKey, privateKey } = await promisify(generateKeyPair)("rsa", {
    modulusLength: 2_048,
    publicKeyEncoding: { type: "spki", format: "pem" },
    privateKeyEncoding: { type: "pkcs8", format: "pem" },
  });
  const signsFrom = new Date(Date.now() + waitMs);
  await tx
    .insert(ltiKeys)
    .values({ id, publicKey, sealedKey: sealKey(privateKey, USE, secret), signsFrom });
}

function whileLocked<Result>(db: Db, change: (tx: Db) => Promise<Result>): Promise<Result> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${KEYS_LOCK})`);
    return change(tx);
  });
}

function noSecret(): LabError {
  return new LabError("conflict", "The lab can sign for an LMS only once SHELLYARD_SECRET is set.");
}
