import { readCourseFolder } from "@shellyard/exercises/format";
import { type PushReport, plural } from "@shellyard/protocol";
import { read } from "../../remote/api/client.ts";
import { type InCourse, openCourse } from "../../remote/api/course.ts";
import { requireConsent } from "../../remote/terminal/consent.ts";
import { printJson, printResult, remark } from "../../remote/terminal/output.ts";
import type { PushFlags } from "./command.ts";
import { describePlan, falls } from "./plan.ts";
import { conclude, printRemarks, withPaths } from "./remarks.ts";
import { waitForWorkers } from "./wait.ts";

export async function push(folder: string, flags: PushFlags): Promise<void> {
  const files = await readCourseFolder(folder);
  const inCourse = await openCourse(flags);
  const { course, routes, param } = inCourse;
  const send = async (dryRun: boolean): Promise<PushReport> => {
    const json = { files, dryRun, overwrite: flags.overwrite };
    return withPaths(folder, await read(routes.push.$post({ param, json })));
  };

  const plan = await send(true);
  const heading = `To "${course.title}", whose clock is ${course.timeZone}:`;
  const words =
    plan.changes.length > 0 ? `${heading}\n${describePlan(plan)}` : "Nothing to change.";
  if (flags.dryRun) {
    printResult(flags, { dryRun: true, ...plan }, words);
    return conclude(flags, plan);
  }
  if (flags.json) remark(words);
  else printResult(flags, plan, words);
  await askFirst(plan, flags);

  // Also with no change: an earlier push may have left off, and the lab keeps the file's comments.
  const result = await pushAndWait(inCourse, () => send(false), flags.wait);
  if (flags.json) printJson({ dryRun: false, ...result, marks: plan.marks });
  else if (result.changes.length > 0) {
    printResult(flags, result, `Made ${plural(result.changes.length, "change")}.`);
  }
  conclude(flags, result);
  if (isPending(result)) {
    const advice = "Check that a worker is running, and push again to finish.";
    throw new Error(`The lab is still verifying after ${plural(flags.wait, "minute")}. ${advice}`);
  }
}

/** Someone at a keyboard is asked about any change. A script must say --yes only to lower a mark. */
async function askFirst(plan: PushReport, flags: PushFlags): Promise<void> {
  const falling = plan.marks.filter(falls).length;
  const isAsked = process.stdin.isTTY && plan.changes.length > 0;
  if (flags.yes || !(isAsked || falling > 0)) return;
  printRemarks(plan);
  const warning =
    falling > 0
      ? `This push would lower or hide ${plural(falling, "mark")}.`
      : `This push would make ${plural(plan.changes.length, "change")}.`;
  await requireConsent(flags, warning);
}

/** An assignment can be set only once its exercises are proven, which takes a second push. */
async function pushAndWait(
  inCourse: InCourse,
  send: () => Promise<PushReport>,
  minutes: number,
): Promise<PushReport> {
  const deadline = Date.now() + minutes * 60_000;
  let report = await send();
  while (isPending(report) && (await waitForWorkers(inCourse, report.pending, deadline))) {
    const next = await send();
    report = { ...next, changes: [...report.changes, ...next.changes] };
  }
  return report;
}

function isPending({ pending }: PushReport): boolean {
  return Object.values(pending).some((names) => names.length > 0);
}
