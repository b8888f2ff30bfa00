import type { TutorMode } from "@shellyard/protocol";
import { Command } from "commander";
import {
  type CourseFlags,
  courseCommand,
  type JsonFlag,
  jsonOption,
  modeOption,
  type None,
  orNone,
  wholeNumber,
  yesOption,
} from "../shared/flags.ts";

export interface SettingsFlags extends CourseFlags {
  title?: string;
  timeZone?: string;
  mode?: TutorMode;
  hintsWhileOpen?: boolean;
  dailyMessages?: number | None;
}

const TIME_ZONE = "where the course's day starts, such as Europe/Paris";

export function coursesCommand(): Command {
  const courses = new Command("courses").description("list, join, create and change courses");
  courses
    .command("list")
    .description("list your courses")
    .addOption(jsonOption())
    .action(async (flags: JsonFlag) => {
      const { listCourses } = await import("./courses.ts");
      await listCourses(flags);
    });
  courses
    .command("join")
    .description("join a course as a student")
    .argument("<code>", "the code from your instructor")
    .addOption(jsonOption())
    .action(async (code: string, flags: JsonFlag) => {
      const { joinCourse } = await import("./courses.ts");
      await joinCourse(code, flags);
    });
  courses
    .command("create")
    .description("create a course, with you as its instructor")
    .argument("<title>")
    .option("--time-zone <zone>", `${TIME_ZONE} (default: this machine's)`)
    .addOption(jsonOption())
    .action(async (title: string, flags: SettingsFlags) => {
      const { createCourse } = await import("./courses.ts");
      await createCourse(title, flags);
    });
  courseCommand(courses, "copy", "copy a course's settings and assignments, but not its people")
    .argument("<title>", "the copy's title")
    .action(async (title: string, flags: CourseFlags) => {
      const { copyCourse } = await import("./courses.ts");
      await copyCourse(title, flags);
    });
  courseCommand(courses, "set", "change a course's settings")
    .option("--title <title>", "a new title")
    .option("--time-zone <zone>", TIME_ZONE)
    .addOption(modeOption("the most that the tutor may do"))
    .option("--hints-while-open", "hold free practice to hints while an assignment is open")
    .option("--no-hints-while-open", "stop doing so")
    .option("--daily-messages <count>", "each student's quota, or none", orNone(wholeNumber))
    .action(async (flags: SettingsFlags) => {
      const { changeCourse } = await import("./courses.ts");
      await changeCourse(flags);
    });
  courseCommand(courses, "archive", "close a course to its students; nothing is deleted")
    .addOption(yesOption())
    .action(async (flags: CourseFlags) => {
      const { setArchived } = await import("./courses.ts");
      await setArchived(true, flags);
    });
  courseCommand(courses, "reopen", "open an archived course again").action(
    async (flags: CourseFlags) => {
      const { setArchived } = await import("./courses.ts");
      await setArchived(false, flags);
    },
  );
  courseCommand(courses, "delete", "delete a course in which nobody else has worked")
    .addOption(yesOption())
    .action(async (flags: CourseFlags) => {
      const { deleteCourse } = await import("./courses.ts");
      await deleteCourse(flags);
    });
  return courses;
}
