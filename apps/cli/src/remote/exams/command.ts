import { Command } from "commander";
import {
  type CourseFlags,
  courseCommand,
  type SectionFlag,
  sectionOption,
  wholeNumber,
  type YesFlag,
  yesOption,
} from "../shared/flags.ts";

export function examsCommand(): Command {
  const exams = new Command("exams")
    .description("run an exam or a timed assignment, or hand one in")
    .addHelpText("after", "\nSet one with `shellyard assignments create --exam --minutes 60`.");
  const command = (name: string, description: string): Command =>
    courseCommand(exams, name, description).argument(
      "<assignment>",
      "its id, or words of its title",
    );

  command("sittings", "list who has started, and their time left")
    .addOption(sectionOption())
    .action(async (assignment: string, flags: CourseFlags & SectionFlag) => {
      const { listSittings } = await import("./exams.ts");
      await listSittings(assignment, flags);
    });
  command("extra-time", "set the minutes that one student has beyond the class's")
    .argument("<login>", "the student")
    .argument("<minutes>", "0 takes them away", wholeNumber)
    .action(async (assignment: string, student: string, minutes: number, flags: CourseFlags) => {
      const { setExtraTime } = await import("./exams.ts");
      await setExtraTime(assignment, { student, minutes }, flags);
    });
  command("give-back", "give time back, also after the end")
    .argument("<minutes>", "for someone whose time is up, they count from now", wholeNumber)
    .argument("[login]", "one student (default: all who have started and not handed in)")
    .addOption(sectionOption())
    .action(
      async (
        assignment: string,
        minutes: number,
        student: string | undefined,
        flags: CourseFlags & SectionFlag,
      ) => {
        const { giveTimeBack } = await import("./exams.ts");
        await giveTimeBack(assignment, { student, minutes }, flags);
      },
    );
  command("release", "let students see the results that are held").action(
    async (assignment: string, flags: CourseFlags) => {
      const { release } = await import("./exams.ts");
      await release(assignment, flags);
    },
  );
  command("hand-in", "end your own time now, and have your work collected")
    .addOption(yesOption())
    .action(async (assignment: string, flags: CourseFlags & YesFlag) => {
      const { handIn } = await import("./exams.ts");
      await handIn(assignment, flags);
    });
  return exams;
}
