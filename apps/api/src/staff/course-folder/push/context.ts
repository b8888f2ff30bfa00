import type { CourseActor, Db } from "@shellyard/db";
import type { Mistake } from "@shellyard/exercises/format";
import { type CourseView, LabError, type PushReport, type UserView } from "@shellyard/protocol";
import type { Folder } from "../contents/folder.ts";
import type { SharedValues } from "../contents/shared-values.ts";

/** What each part of a push works with. */
export interface Push {
  tx: Db;
  course: CourseView;
  user: UserView;
  by: CourseActor & { actorId: string };
  folder: Folder;
  overwrite: boolean;
  shared: SharedValues;
  report: PushReport;
}

/** Makes a change whole or not at all. A refusal becomes a mistake, and the push goes on. */
export async function tryChange(
  { tx, report }: Push,
  at: (cause: string) => Mistake,
  change: (tx: Db) => Promise<unknown>,
): Promise<boolean> {
  try {
    await tx.transaction(change);
    return true;
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    report.mistakes.push(at(error.message));
    return false;
  }
}
