import type { TutorMode } from "@shellyard/protocol";
import { Command, InvalidArgumentError } from "commander";
import {
  type CourseFlags,
  courseCommand,
  dateTime,
  modeOption,
  type None,
  orNone,
  wholeNumber,
  type YesFlag,
  yesOption,
} from "../shared/flags.ts";

export interface TermsFlags extends CourseFlags {
  title?: string;
  opens?: string;
  due?: string;
  latePercent?: number;
  lateDays?: number | None;
  mode?: TutorMode;
  exercises?: string[];
  exam?: boolean;
  minutes?: number | None;
  attempts?: number | None;
  code?: string;
  draw?: number | None;
  holdResults?: true;
}

export interface SetFlags extends TermsFlags, YesFlag {
  dryRun?: true;
}

export interface DraftFlags extends CourseFlags {
  all?: true;
}

const ASSIGNMENT = "its id, or words of its title";
const dueTime = orNone(dateTime("23:59"));

export function assignmentsCommand(): Command {
  const assignments = new Command("assignments").description("list, set and change assignments");
  courseCommand(assignments, "list", "list the assignments, and a student's progress").action(
    async (flags: CourseFlags) => {
      const { listAssignments } = await import("./assignments.ts");
      await listAssignments(flags);
    },
  );
  courseCommand(assignments, "exercises", "list the exercises that can be assigned").action(
    async (flags: CourseFlags) => {
      const { listExercises } = await import("./assignments.ts");
      await listExercises(flags);
    },
  );
  withTerms(
    courseCommand(assignments, "create", "set an assignment, which opens at once unless told"),
  )
    .argument("<exercises...>", "the exercises' names, in order")
    .action(async (exercises: string[], flags: TermsFlags) => {
      const { createAssignment } = await import("./assignments.ts");
      await createAssignment({ ...flags, exercises });
    });
  withTerms(courseCommand(assignments, "set", "change an assignment"))
    .argument("<assignment>", ASSIGNMENT)
    .option("--exercises <names...>", "its exercises, in order")
    .option("-n, --dry-run", "say what it would do to students' totals, and change nothing")
    .addOption(yesOption())
    .action(async (assignment: string, flags: SetFlags) => {
      const { changeAssignment } = await import("./assignments.ts");
      await changeAssignment(assignment, flags);
    });
  withDrafts(courseCommand(assignments, "shift", "move the dates of drafts, as for a new term"))
    .requiredOption("--days <days>", "how many days later; negative is earlier", signedNumber)
    .action(async (given: string[], flags: DraftFlags & { days: number }) => {
      const { shiftDrafts } = await import("./drafts.ts");
      await shiftDrafts(given, flags);
    });
  withDrafts(
    courseCommand(assignments, "publish", "publish drafts, to open as planned or else at once"),
  ).action(async (given: string[], flags: DraftFlags) => {
    const { publishDrafts } = await import("./drafts.ts");
    await publishDrafts(given, flags);
  });
  courseCommand(assignments, "extend", "give one student a due time of their own")
    .argument("<assignment>", ASSIGNMENT)
    .argument("<login>", "the student")
    .argument("<due>", "a date or a time; none takes the extension away", dueTime)
    .action(async (assignment: string, student: string, due: string, flags: CourseFlags) => {
      const { extend } = await import("./assignments.ts");
      await extend(assignment, { student, due }, flags);
    });
  courseCommand(assignments, "delete", "delete an assignment that has no marks")
    .argument("<assignment>", "its id, or its whole title")
    .addOption(yesOption())
    .action(async (assignment: string, flags: CourseFlags) => {
      const { deleteAssignment } = await import("./assignments.ts");
      await deleteAssignment(assignment, flags);
    });
  return assignments;
}

function withDrafts(command: Command): Command {
  return command
    .argument("[drafts...]", "each by its id, or words of its title")
    .option("--all", "every draft of the course");
}

function signedNumber(text: string): number {
  if (/^[+-]?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, such as 182 or -7.");
}

function withTerms(command: Command): Command {
  return command
    .option("--title <title>", "what students see it as")
    .option("--opens <time>", "a date or a time; none makes it a draft", orNone(dateTime("00:00")))
    .option("--due <time>", "a date, meaning 23:59, or a time, or none", dueTime)
    .option("--late-percent <percent>", "what each day late costs", wholeNumber)
    .option("--late-days <days>", "later than this earns nothing; or none", orNone(wholeNumber))
    .option("--exam", "shut the rest of the lab to a student while they sit it")
    .option("--no-exam", "leave the rest of the lab open")
    .option(
      "--minutes <minutes>",
      "each student's time, from their start; or none",
      orNone(wholeNumber),
    )
    .option(
      "--attempts <count>",
      "the checks allowed on each exercise; or none",
      orNone(wholeNumber),
    )
    .option("--code <code>", "what a student must give to start; or none")
    .option(
      "--draw <count>",
      "how many of the exercises each student gets; or none",
      orNone(wholeNumber),
    )
    .option("--hold-results", "keep results from students until `shellyard exams release`")
    .addOption(modeOption("the most that the tutor may do"))
    .addHelpText("after", "\nA time without an offset is in the course's time zone.");
}
