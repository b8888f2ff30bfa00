import type { Command } from "commander";
import {
  type CourseFlags,
  courseCommand,
  wholeNumber,
  type YesFlag,
  yesOption,
} from "../../remote/shared/flags.ts";

export interface PullFlags extends CourseFlags {
  dryRun?: true;
  overwrite?: true;
}

export interface PushFlags extends PullFlags, YesFlag {
  wait: number;
}

/** Adds `push` and `pull`. */
export function withSyncCommands(course: Command): Command {
  courseCommand(course, "push", "show what a folder would change in the course, and then do it")
    .argument("[folder]", "the folder that holds course.yaml", ".")
    .option("--dry-run", "only show what would change")
    .option("--overwrite", "also replace what was changed in the lab since the last push or pull")
    .option("--wait <minutes>", "the longest to wait for builds and verification", wholeNumber, 30)
    .addOption(yesOption())
    .action(async (folder: string, flags: PushFlags) =>
      (await import("./push.ts")).push(folder, flags),
    );
  courseCommand(course, "pull", "write the course to a folder, or bring its folder up to date")
    .argument("[folder]", "it is made if need be", ".")
    .option("--dry-run", "only show what would be written")
    .option("--overwrite", "also replace what was changed in the folder and not pushed")
    .action(async (folder: string, flags: PullFlags) =>
      (await import("./pull.ts")).pull(folder, flags),
    );
  return course;
}
