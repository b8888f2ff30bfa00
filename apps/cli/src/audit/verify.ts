import { styleText } from "node:util";
import { listAuditedCourses, verifyAudit } from "@shellyard/db";
import { LabError } from "@shellyard/protocol";
import { inLab } from "../start/in-lab.ts";
import type { VerifyFlags } from "./command.ts";

/** Prints what was found in each course, and says whether all is well. */
export function verify({ course, head: kept = [] }: VerifyFlags): Promise<boolean> {
  return inLab(async (db) => {
    const titles = new Map((await listAuditedCourses(db)).map(({ id, title }) => [id, title]));
    const chosen = course?.toLowerCase();
    if (chosen !== undefined && !titles.has(chosen)) {
      throw new LabError(
        "not_found",
        `No course has the id "${course}". Leave out --course to see them all.`,
      );
    }
    // A head is never passed over, least of all one whose whole course has gone.
    const ids = new Set([
      ...(chosen ? [chosen] : titles.keys()),
      ...kept.map(({ courseId }) => courseId),
    ]);
    if (ids.size === 0) console.log("The lab has no courses yet.");

    let whole = true;
    for (const id of ids) {
      const heads = kept.filter(({ courseId }) => courseId === id);
      const { rows, blank, head, faults } = await verifyAudit(db, id, heads);
      const verdict = faults.length > 0 ? styleText("red", "BROKEN") : styleText("green", "intact");
      // Quoted, so that a title cannot pass for a line of this report.
      const title = titles.has(id) ? JSON.stringify(titles.get(id)) : "a course that is not here";
      console.log(`${verdict}  ${title} (${id})\n  rows: ${rows}, of which blank: ${blank}`);
      for (const fault of faults) console.log(`  ${fault}`);
      if (faults.length > 0) whole = false;
      else if (heads.length > 0) console.log(`  kept heads found: ${heads.length}`);
      if (faults.length === 0 && head) console.log(`  head: ${head}`);
    }
    return whole;
  });
}
