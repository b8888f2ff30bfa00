import { styleText } from "node:util";
import { listAuditedCourses, verifyAudit } from "@shellyard/db";
import { LabError } from "@shellyard/protocol";
import { inLab } from "../start/in-lab.ts";
import type { VerifyFlags } from "./command.ts";

/** Prints what was found in each course, and says whether all is well. */
export function verify({ course, head: kept = [], json }: VerifyFlags): Promise<boolean> {
  return inLab(async (db) => {
    const titles = new Map((await listAuditedCourses(db)).map(({ id, title }) => [id, title]));
    const chosen = course?.toLowerCase();
    if (chosen !== undefined && !titles.has(chosen)) {
      throw new LabError(
        "not_found",
        `No course has the id "${course}". Leave out --course to see them all.`,
      );
    }
    // Every recorded head must be reported, above all one whose course has been deleted.
    const ids = new Set([
      ...(chosen ? [chosen] : titles.keys()),
      ...kept.map(({ courseId }) => courseId),
    ]);
    if (ids.size === 0 && !json) console.log("The lab has no courses yet.");

    let whole = true;
    for (const id of ids) {
      const heads = kept.filter(({ courseId }) => courseId === id);
      const { rows, blank, head, faults } = await verifyAudit(db, id, heads);
      const intact = faults.length === 0;
      whole &&= intact;
      if (json) {
        const found = { intact, rows, blank, head: intact ? head : undefined, faults };
        console.log(JSON.stringify({ courseId: id, title: titles.get(id), ...found }));
        continue;
      }
      const verdict = intact ? styleText("green", "intact") : styleText("red", "BROKEN");
      // Quoted, so that a title cannot pass for a line of this report.
      const title = titles.has(id) ? JSON.stringify(titles.get(id)) : "a course that is not here";
      console.log(`${verdict}  ${title} (${id})\n  rows: ${rows}, of which blank: ${blank}`);
      for (const fault of faults) console.log(`  ${fault}`);
      if (intact && heads.length > 0) console.log(`  kept heads found: ${heads.length}`);
      if (intact && head) console.log(`  head: ${head}`);
    }
    return whole;
  });
}
