import { eq } from "drizzle-orm";
import type { Db } from "../postgres/connection.ts";
import { secondFactors } from "../schema/accounts.ts";
import { ltiKeys } from "../schema/lti.ts";
import { openKey, sealKey } from "./sealing.ts";

/** The tables that hold a `sealedKey`, by the use that each is sealed for. */
const SEALED = { "second factor": secondFactors, "LTI key": ltiKeys };

export type SealedUse = keyof typeof SEALED;

/** Moves the sealed keys from one SHELLYARD_SECRET to another. Gives the kinds that neither opens. */
export async function resealKeys(
  db: Db,
  { from, to }: { from: string; to: string },
): Promise<SealedUse[]> {
  const unreadable = new Set<SealedUse>();
  for (const use of Object.keys(SEALED) as SealedUse[]) {
    const table = SEALED[use];
    for (const { sealed } of await db.select({ sealed: table.sealedKey }).from(table)) {
      if (openKey(sealed, use, to) !== undefined) continue;
      const key = openKey(sealed, use, from);
      if (key === undefined) unreadable.add(use);
      else {
        const sealedKey = sealKey(key, use, to);
        await db.update(table).set({ sealedKey }).where(eq(table.sealedKey, sealed));
      }
    }
  }
  return [...unreadable];
}
