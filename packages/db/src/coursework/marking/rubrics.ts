import {
  LabError,
  LIMITS,
  type RubricItem,
  type RubricItemRequest,
  type RubricTerms,
  type RubricView,
} from "@shellyard/protocol";
import { and, arrayContains, asc, eq, sql } from "drizzle-orm";
import { describeChanges } from "../../audit/changes.ts";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { markings, rubricItems, rubrics } from "../../schema/marking.ts";
import { auditMarking, lockMarking, type Marker, marksMovedBy } from "./audit.ts";
import { type AssignedExercise, type HandedInWork, listHandedIn } from "./handed-in.ts";

export interface Rubric extends RubricTerms {
  /** Undefined until staff first change something. */
  id: string | undefined;
  items: RubricItem[];
}

const USUAL_POINTS = 10;
const itemColumns = { id: rubricItems.id, remark: rubricItems.remark, points: rubricItems.points };

/** Where there is none yet, one that leaves every mark as it is, out of any written answers' points. */
export async function readRubric(db: Db, of: AssignedExercise): Promise<Rubric> {
  const [row] = await db
    .select()
    .from(rubrics)
    .where(and(eq(rubrics.assignmentId, of.assignmentId), eq(rubrics.exercise, of.exercise)));
  if (!row) {
    const written = (await listHandedIn(db, of)).map(({ attempt }) => attempt.writtenPoints);
    const points = Math.min(Math.max(0, ...written), LIMITS.rubricPoints) || USUAL_POINTS;
    const terms = { weight: 0, points, startsFull: true, namesHidden: false, released: false };
    return { id: undefined, ...terms, items: [] };
  }
  const { id, weight, points, startsFull, namesHidden, releasedAt } = row;
  const items = await db
    .select(itemColumns)
    .from(rubricItems)
    .where(eq(rubricItems.rubricId, id))
    .orderBy(asc(rubricItems.position));
  return { id, weight, points, startsFull, namesHidden, released: releasedAt !== null, items };
}

export function rubricViewOf(
  { id: _id, items, ...terms }: Rubric,
  all: HandedInWork[],
): RubricView {
  const usesOf = (id: string): number =>
    all.filter(({ marking }) => marking?.itemIds.includes(id)).length;
  return { ...terms, items: items.map((item) => ({ ...item, uses: usesOf(item.id) })) };
}

/** For a transaction that holds `lockMarking`. */
export async function storedRubric(tx: Db, of: AssignedExercise): Promise<Rubric & { id: string }> {
  const rubric = await readRubric(tx, of);
  if (rubric.id) return { ...rubric, id: rubric.id };
  const { assignmentId, exercise } = of;
  const added = await tx
    .insert(rubrics)
    .values({ ...rubric, assignmentId, exercise })
    .returning({ id: rubrics.id });
  return { ...rubric, ...only(added) };
}

/** Replaces the terms that are given. */
export function changeRubric(db: Db, by: Marker, change: Partial<RubricTerms>): Promise<void> {
  return db.transaction(async (tx) => {
    await lockMarking(tx, by);
    const before = await storedRubric(tx, by);
    const what = describeChanges(before, change);
    if (!what) return;
    const { released = before.released, ...terms } = change;
    const release = released !== before.released && { releasedAt: released ? new Date() : null };
    await remarkAll(tx, by, before.id, `The rubric's ${what}`, () =>
      tx
        .update(rubrics)
        .set({ ...terms, ...release })
        .where(eq(rubrics.id, before.id)),
    );
  });
}

export function addRubricItem(db: Db, by: Marker, given: RubricItemRequest): Promise<RubricItem> {
  return db.transaction(async (tx) => {
    await lockMarking(tx, by);
    const { id: rubricId, items } = await storedRubric(tx, by);
    if (items.length >= LIMITS.rubricItems) {
      const most = `A rubric can have ${LIMITS.rubricItems} items.`;
      throw new LabError("conflict", `${most} Delete one first, or write a comment instead.`);
    }
    const added = tx.insert(rubricItems).values({ ...given, rubricId });
    const item = only(await added.returning(itemColumns));
    await auditMarking(tx, by, { rule: "rubric-changed", what: `Added ${describeItem(item)}.` });
    return item;
  });
}

/** Everyone who has the item is marked by it as it now is. */
export function changeRubricItem(
  db: Db,
  by: Marker,
  itemId: string,
  given: RubricItemRequest,
): Promise<void> {
  return db.transaction(async (tx) => {
    await lockMarking(tx, by);
    const { id, items } = await readRubric(tx, by);
    const item = items.find((each) => each.id === itemId);
    if (!id || !item) throw new LabError("not_found", "This rubric no longer has that item.");
    if (!describeChanges(item, given)) return;
    await remarkAll(tx, by, id, `Changed ${describeItem(item)} to ${describeItem(given)}.`, () =>
      tx.update(rubricItems).set(given).where(eq(rubricItems.id, itemId)),
    );
  });
}

/** Takes it from everyone who has it. Deleting one that is gone does nothing. */
export function deleteRubricItem(db: Db, by: Marker, itemId: string): Promise<void> {
  return db.transaction(async (tx) => {
    await lockMarking(tx, by);
    const { id, items } = await readRubric(tx, by);
    const item = items.find((each) => each.id === itemId);
    if (!id || !item) return;
    await remarkAll(tx, by, id, `Deleted ${describeItem(item)}.`, async () => {
      await tx.delete(rubricItems).where(eq(rubricItems.id, itemId));
      await tx
        .update(markings)
        .set({ itemIds: sql`array_remove(${markings.itemIds}, ${itemId}::uuid)` })
        .where(arrayContains(markings.itemIds, [itemId]));
    });
  });
}

export function describeItem({ remark, points }: RubricItemRequest): string {
  return `"${remark}" (${points > 0 ? "+" : ""}${points})`;
}

/** Audits a change to a rubric, and then each mark that it moved. */
async function remarkAll(
  tx: Db,
  by: Marker,
  rubricId: string,
  what: string,
  change: () => Promise<unknown>,
): Promise<void> {
  const moved = await marksMovedBy(tx, by, change);
  await tx.update(rubrics).set({ changedAt: new Date() }).where(eq(rubrics.id, rubricId));
  const marks = [...moved].map(([studentId, move]) => ({
    rule: "grade-changed",
    what: `The rubric changed. ${move}`,
    studentId,
  }));
  await auditMarking(tx, by, { rule: "rubric-changed", what }, ...marks);
}
