import { existsSync } from "node:fs";
import { readCourseFolder } from "@shellyard/exercises/format";
import { type PullReport, plural } from "@shellyard/protocol";
import { read } from "../../remote/api/client.ts";
import { openCourse } from "../../remote/api/course.ts";
import { printResult } from "../../remote/terminal/output.ts";
import type { PullFlags } from "./command.ts";
import { conclude, withPaths } from "./remarks.ts";
import { requireSafe, writeFolder } from "./write-folder.ts";

export async function pull(folder: string, flags: PullFlags): Promise<void> {
  const files = existsSync(folder) ? await readCourseFolder(folder) : [];
  const { routes, param } = await openCourse(flags);
  const { dryRun = false, overwrite } = flags;
  const known = new Set(files.map(({ path }) => path));
  const ask = async (dryRun: boolean): Promise<PullReport> => {
    const report = await read(routes.pull.$post({ param, json: { files, dryRun, overwrite } }));
    await requireSafe(folder, report, known);
    return withPaths(folder, report);
  };
  // The lab remembers a real pull as seen, so one that cannot be written must stop before that.
  const plan = await ask(true);
  const report = dryRun ? plan : await ask(false);
  if (!dryRun) await writeFolder(folder, report);

  const changes = [
    ...report.write.map(({ path }) => ({ path, outcome: known.has(path) ? "changed" : "new" })),
    ...report.remove.map((path) => ({ path, outcome: "removed" })),
  ];
  const count = `${dryRun ? "Would change" : "Changed"} ${plural(changes.length, "file")}.`;
  const lines = [
    ...changes.map(({ path, outcome }) => `${outcome.padEnd(8)} ${path}`),
    changes.length > 0 ? count : "Nothing to change.",
  ];
  const { notes, mistakes } = report;
  printResult(flags, { dryRun, changes, notes, mistakes }, lines.join("\n"));
  conclude(flags, report);
}
