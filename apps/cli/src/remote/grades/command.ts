import type { PersonOrder } from "@shellyard/protocol";
import { Command, InvalidArgumentError } from "commander";
import {
  assignmentOption,
  type CourseFlags,
  courseCommand,
  courseOption,
  decimal,
  type None,
  type OutFlag,
  orNone,
  outOption,
  type SectionFlag,
  sectionOption,
  sortOption,
} from "../shared/flags.ts";

export interface GradesFlags extends CourseFlags, SectionFlag, OutFlag {
  assignment?: string;
  sort?: PersonOrder;
}

export interface ChangeFlags extends CourseFlags {
  mark?: number | None;
  comment?: string;
}

export interface FillFlags extends CourseFlags, SectionFlag, OutFlag {
  /** Each as ASSIGNMENT=COLUMN. */
  column?: string[];
  points?: number;
  zeroForMissing?: true;
  matchNames?: true;
  dryRun?: true;
}

const FILLING = `
Without --column, each assignment goes to the column that has its title.

Example:
  shellyard grades fill canvas.csv --column "Week 1=Lab 1" --column "Week 2=new" -o filled.csv`;

export function gradesCommand(): Command {
  const grades = new Command("grades").description("list, change and export grades");
  courseCommand(grades, "list", "list each student's marks, or a student's own")
    .addOption(assignmentOption("show one assignment, exercise by exercise"))
    .addOption(sectionOption())
    .addOption(sortOption())
    .action(async (flags: GradesFlags) => {
      const { listGrades } = await import("./grades.ts");
      await listGrades(flags);
    });
  courseCommand(grades, "set", "override a mark, or comment on it")
    .argument("<login>", "the student")
    .argument("<assignment>", "its id, or words of its title")
    .argument("[exercise]", "which of its exercises, if it has several")
    .option("--mark <percent>", "from 0 to 100; none goes back to what was earned", orNone(percent))
    .option("--comment <text>", "the student sees it")
    .action(
      async (
        student: string,
        assignment: string,
        exercise: string | undefined,
        flags: ChangeFlags,
      ) => {
        const { changeGrade } = await import("./grades.ts");
        await changeGrade({ student, assignment, exercise }, flags);
      },
    );
  grades
    .command("export")
    .description("write the grades as CSV")
    .addOption(courseOption())
    .addOption(assignmentOption("only one assignment"))
    .addOption(sectionOption())
    .addOption(outOption())
    .action(async (flags: GradesFlags) => {
      const { exportGrades } = await import("./grades.ts");
      await exportGrades(flags);
    });
  courseCommand(grades, "fill", "fill in a gradebook file from an LMS, ready to upload there")
    .argument("<file>", "the LMS's export, as CSV or .xlsx; - for standard input")
    .option(
      "--column <assignment=column>",
      "a column's title or number, or new (repeatable)",
      (pair: string, earlier: string[] = []) => [...earlier, pair],
    )
    .option("--points <points>", "a full mark's worth, where the file does not say", decimal)
    .option("--zero-for-missing", "give 0 to a student with no mark, where the cell is empty")
    .option("--match-names", "also fill the rows that only a name or an unconfirmed login matches")
    .addOption(sectionOption())
    .option("-n, --dry-run", "list each cell that would change, and write nothing")
    .addOption(outOption())
    .addHelpText("after", FILLING)
    .action(async (file: string, flags: FillFlags) => {
      const { fillLmsFile } = await import("./fill.ts");
      await fillLmsFile(file, flags);
    });
  return grades;
}

function percent(text: string): number {
  const value = decimal(text.replace(/%$/, ""));
  if (value <= 100) return value;
  throw new InvalidArgumentError("Give a percentage from 0 to 100.");
}
