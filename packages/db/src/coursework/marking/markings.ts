import { handPoints, LabError, type MarkingRequest, type WorkToMark } from "@shellyard/protocol";
import type { Db } from "../../postgres/connection.ts";
import { markings } from "../../schema/marking.ts";
import { auditMarking, marksMovedBy } from "./audit.ts";
import { type AttemptMarker, lockWork, requireWork } from "./holds.ts";
import { listLineComments } from "./line-comments.ts";
import { queueEntryOf } from "./queue.ts";
import { describeItem, readRubric, storedRubric } from "./rubrics.ts";
import { listSecondLooks } from "./second-looks.ts";

const UNMARKED = { attemptId: null, itemIds: [], adjustment: 0, comment: "", revision: 0 };

/** A student's work as its marker has it, whichever of their attempts is named. */
export async function readWork(
  db: Db,
  by: AttemptMarker,
): Promise<Omit<WorkToMark, "instructions" | "written" | "checks">> {
  const { marker, work } = await requireWork(db, by);
  const { attemptId, itemIds, adjustment, comment, revision } = work.marking ?? UNMARKED;
  return {
    ...queueEntryOf(work, await readRubric(db, marker), by.actorId),
    attempts: work.attempts.map(({ id, number, at, score }) => ({
      id,
      number,
      at: at.toISOString(),
      score,
    })),
    marking: { attemptId, itemIds, adjustment, comment, revision },
    comments: await listLineComments(db, work.workspaceId),
    secondLooks: await listSecondLooks(db, work.workspaceId),
  };
}

/** Marks an attempt by hand, in place of any earlier hand mark of that student's for the exercise. */
export function saveMarking(
  db: Db,
  by: AttemptMarker,
  given: MarkingRequest,
): Promise<{ points: number; revision: number }> {
  return db.transaction(async (tx) => {
    const { marker, work } = await lockWork(tx, by);
    if (given.revision !== (work.marking?.revision ?? 0)) {
      const advice = "Look at their mark before you replace it.";
      throw new LabError("conflict", `Someone has marked this work since you opened it. ${advice}`);
    }
    const rubric = await storedRubric(tx, marker);
    const items = rubric.items.filter(({ id }) => given.itemIds.includes(id));
    if (items.length < new Set(given.itemIds).size) {
      throw new LabError("conflict", "One of those items is not in the rubric. Look at it again.");
    }

    const { workspaceId, userId } = work;
    const revision = given.revision + 1;
    const itemIds = items.map(({ id }) => id);
    const values = { ...given, itemIds, revision, attemptId: by.attemptId, at: new Date() };
    const moved = await marksMovedBy(tx, { ...marker, userId }, () =>
      tx
        .insert(markings)
        .values({ ...values, workspaceId })
        .onConflictDoUpdate({ target: markings.workspaceId, set: values }),
    );
    const points = handPoints(rubric, values);
    const number = work.attempts.find(({ id }) => id === by.attemptId)?.number;
    const what = [
      `Gave attempt ${number} ${points} of ${rubric.points} points by hand.`,
      items.length > 0 && `Items: ${items.map(describeItem).join(", ")}.`,
      given.adjustment !== 0 && `Adjustment: ${given.adjustment}.`,
      given.comment && `The comment is "${given.comment}".`,
      moved.get(userId),
    ];
    const entry = { rule: "hand-marked", what: what.filter(Boolean).join(" "), studentId: userId };
    await auditMarking(tx, marker, entry);
    return { points, revision };
  });
}
