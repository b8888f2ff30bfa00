import { type DraftShift, isPastDue, LabError, plural } from "@shellyard/protocol";
import { addDays } from "@shellyard/rules";
import { eq } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import { timeZoneOf } from "../../people/courses/course-time.ts";
import type { Db } from "../../postgres/connection.ts";
import { assignments } from "../../schema/assignments.ts";
import { listSectionTimes, storeSectionTimes } from "../deadlines/section-times.ts";
import { type CourseActor, lockCoursework } from "../exercises/authorship.ts";
import { type Assignment, applyChange, requireAssignment } from "./changes.ts";

/** Publishes all of these drafts or none. Each opens at its planned time, or now if that is past. */
export function publishDrafts(db: Db, by: CourseActor, assignmentIds: string[]): Promise<void> {
  return changeDrafts(db, by, assignmentIds, async (tx, draft) => {
    const now = new Date();
    const all = [draft, ...(await listSectionTimes(tx, by.courseId, draft.id))];
    const past = all.find(({ dueAt }) => dueAt && isPastDue(dueAt, now));
    if (past) {
      const whose = "name" in past ? ` for the section "${past.name}"` : "";
      const advice = "Shift its dates, or change its times, first.";
      throw new LabError(
        "conflict",
        `"${draft.title}" is already past its due time${whose}. ${advice}`,
      );
    }
    const opensAt = draft.plannedOpensAt && draft.plannedOpensAt > now ? draft.plannedOpensAt : now;
    await applyChange(tx, draft, { opensAt: opensAt.toISOString() });
    return `Published, to open at ${opensAt.toISOString()}.`;
  });
}

/** Moves the times of drafts by whole days. On the course's clock, each reads as it did. */
export async function shiftDrafts(db: Db, by: CourseActor, given: DraftShift): Promise<void> {
  const { assignmentIds, days } = given;
  const timeZone = await timeZoneOf(db, by.courseId);
  return changeDrafts(db, by, assignmentIds, async (tx, draft) => {
    const shift = (at: Date | null): Date | null => at && addDays(at, days, timeZone);
    const times = { plannedOpensAt: shift(draft.plannedOpensAt), dueAt: shift(draft.dueAt) };
    const ofSections = (await listSectionTimes(tx, by.courseId, draft.id)).map((own) => ({
      ...own,
      opensAt: shift(own.opensAt),
      dueAt: shift(own.dueAt),
    }));
    const moments = [
      ...Object.values(times),
      ...ofSections.flatMap((own) => [own.opensAt, own.dueAt]),
    ];
    if (moments.some((at) => at && !isUsableYear(at.getUTCFullYear()))) {
      throw new LabError("invalid", `That moves "${draft.title}" outside the years 2000 to 2199.`);
    }
    await tx.update(assignments).set(times).where(eq(assignments.id, draft.id));
    await storeSectionTimes(tx, draft.id, ofSections);
    return `Its dates moved ${plural(Math.abs(days), "day")} ${days < 0 ? "earlier" : "later"}.`;
  });
}

function isUsableYear(year: number): boolean {
  return year >= 2000 && year < 2200;
}

/** `change` returns the audit's words for what it did. */
function changeDrafts(
  db: Db,
  by: CourseActor,
  assignmentIds: string[],
  change: (tx: Db, draft: Assignment) => Promise<string>,
): Promise<void> {
  return db.transaction(async (tx) => {
    await lockCoursework(tx, by.courseId);
    const done: { assignmentId: string; reason: string }[] = [];
    for (const assignmentId of new Set(assignmentIds.map((id) => id.toLowerCase()))) {
      const draft = await requireAssignment(tx, { ...by, assignmentId });
      if (draft.opensAt) throw new LabError("conflict", `"${draft.title}" is already published.`);
      done.push({ assignmentId, reason: `"${draft.title}": ${await change(tx, draft)}` });
    }
    // Last, because the whole course waits on the audit's lock.
    for (const entry of done) {
      await appendAudit(tx, { ...by, ...entry, kind: "staff", rule: "assignment-changed" });
    }
  });
}
