import { asc, eq } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { rubricItems, rubrics } from "../../schema/marking.ts";

/** Gives the copy of an assignment its rubrics, none of them released. */
export async function copyRubrics(tx: Db, fromId: string, toId: string): Promise<void> {
  const originals = await tx.select().from(rubrics).where(eq(rubrics.assignmentId, fromId));
  for (const { id, ...original } of originals) {
    const values = { ...original, assignmentId: toId, releasedAt: null };
    const copy = only(await tx.insert(rubrics).values(values).returning({ id: rubrics.id }));
    const items = await tx
      .select({ remark: rubricItems.remark, points: rubricItems.points })
      .from(rubricItems)
      .where(eq(rubricItems.rubricId, id))
      .orderBy(asc(rubricItems.position));
    if (items.length === 0) continue;
    await tx.insert(rubricItems).values(items.map((item) => ({ ...item, rubricId: copy.id })));
  }
}
