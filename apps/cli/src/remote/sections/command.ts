import { Command } from "commander";
import {
  type CourseFlags,
  courseCommand,
  dateTime,
  type None,
  orNone,
  type YesFlag,
  yesOption,
} from "../shared/flags.ts";

export interface MoveFlags extends CourseFlags, YesFlag {
  from?: string;
  to?: string;
}

export interface DatesFlags extends CourseFlags, YesFlag {
  opens?: string | None;
  due?: string | None;
}

const SECTION = "its id, or words of its name";
const load = () => import("./sections.ts");

export function sectionsCommand(): Command {
  const sections = new Command("sections").description("list and change a course's sections");
  courseCommand(sections, "list", "list the sections").action(async (flags: CourseFlags) =>
    (await load()).listSections(flags),
  );
  courseCommand(sections, "add", "add a section")
    .argument("<name>", "its name")
    .action(async (name: string, flags: CourseFlags) => (await load()).addSection(name, flags));
  courseCommand(sections, "rename", "rename a section")
    .argument("<section>", SECTION)
    .argument("<name>", "its new name")
    .action(async (section: string, name: string, flags: CourseFlags) =>
      (await load()).renameSection(section, name, flags),
    );
  courseCommand(sections, "move", "put students or staff into a section, or take them out")
    .argument("<logins...>", "the people")
    .option("--from <section>", `the one that they leave: ${SECTION}`)
    .option("--to <section>", "the one that they join")
    .addOption(yesOption())
    .action(async (logins: string[], flags: MoveFlags) => (await load()).movePeople(logins, flags));
  courseCommand(sections, "dates", "show or set a section's own times for an assignment")
    .argument("<section>", SECTION)
    .argument("<assignment>", "its id, or words of its title")
    .option("--opens <time>", "none goes back to the class's", orNone(dateTime("00:00")))
    .option("--due <time>", "none goes back to the class's", orNone(dateTime("23:59")))
    .addOption(yesOption())
    .action(async (section: string, assignment: string, flags: DatesFlags) =>
      (await load()).setDates(section, assignment, flags),
    );
  courseCommand(sections, "delete", "delete a section, whose people stay in the course")
    .argument("<section>", "its id, or its whole name")
    .addOption(yesOption())
    .action(async (section: string, flags: CourseFlags & YesFlag) =>
      (await load()).deleteSection(section, flags),
    );
  return sections;
}
