import { type Db, listOpenings, type Opening } from "@shellyard/db";
import { WARM_UP_MINUTES } from "@shellyard/protocol";

/** How long after an opening its latecomers are awaited. */
const LATECOMERS_MINUTES = 15;
/** Fewer students than this make no queue, so nothing is made ahead for them. */
export const SMALLEST_CLASS = 5;

/** The assignments that a class is about to start, or has just begun to. */
export async function startingClasses(db: Db): Promise<Opening[]> {
  const openings = await listOpenings(db, { from: -LATECOMERS_MINUTES, to: WARM_UP_MINUTES });
  return openings.filter(({ students }) => students.length >= SMALLEST_CLASS);
}
