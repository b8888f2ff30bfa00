import type { TutorMode } from "@shellyard/protocol";
import { Command } from "commander";
import {
  type CourseFlags,
  courseCommand,
  dateTime,
  modeOption,
  type None,
  orNone,
  wholeNumber,
  yesOption,
} from "../flags.ts";

export interface TermsFlags extends CourseFlags {
  title?: string;
  opens?: string;
  due?: string;
  latePercent?: number;
  lateDays?: number | None;
  mode?: TutorMode;
  exercises?: string[];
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
    .action(async (assignment: string, flags: TermsFlags) => {
      const { changeAssignment } = await import("./assignments.ts");
      await changeAssignment(assignment, flags);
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

function withTerms(command: Command): Command {
  return command
    .option("--title <title>", "what students see it as")
    .option("--opens <time>", "a date or a time; none makes it a draft", orNone(dateTime("00:00")))
    .option("--due <time>", "a date, meaning 23:59, or a time, or none", dueTime)
    .option("--late-percent <percent>", "what each day late costs", wholeNumber)
    .option("--late-days <days>", "later than this earns nothing; or none", orNone(wholeNumber))
    .addOption(modeOption("the most that the tutor may do"))
    .addHelpText("after", "\nA time without an offset is in the course's time zone.");
}
