import { type EnvironmentCeiling, environmentCeiling } from "@shellyard/protocol";
import { DEFAULT_CEILING } from "@shellyard/rules";
import { describeChanges } from "../../audit/changes.ts";
import { auditEveryCourse } from "../../audit/every-course.ts";
import type { Db } from "../../postgres/connection.ts";
import { readLabValue, writeLabValue } from "../../postgres/lab-values.ts";

const KEY = "environment-ceiling";

export async function readCeiling(db: Db): Promise<EnvironmentCeiling> {
  return environmentCeiling.parse((await readLabValue(db, KEY)) ?? DEFAULT_CEILING);
}

/** A new ceiling applies only to environments that are saved from now on. */
export function changeCeiling(db: Db, actorId: string, ceiling: EnvironmentCeiling): Promise<void> {
  return db.transaction(async (tx) => {
    const changes = describeChanges(await readCeiling(tx), ceiling);
    if (!changes) return;
    await writeLabValue(tx, KEY, ceiling);
    const reason = `Changed the lab's ceiling for environments. ${changes}`;
    await auditEveryCourse(tx, { rule: KEY, actorId, reason });
  });
}
