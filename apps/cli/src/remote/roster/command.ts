import type { CourseRole, PersonOrder } from "@shellyard/protocol";
import { Command, Option } from "commander";
import {
  type CourseFlags,
  courseCommand,
  courseOption,
  type OutFlag,
  outOption,
  type SectionFlag,
  sectionOption,
  sortOption,
  type YesFlag,
  yesOption,
} from "../shared/flags.ts";

export interface MemberFlags extends CourseFlags, SectionFlag {
  name?: string;
  surname?: string;
  role?: CourseRole;
  sort?: PersonOrder;
}

export interface ImportFlags extends CourseFlags, YesFlag {
  dryRun?: true;
  skipBadRows?: true;
  removeAbsent?: true;
  updateNames?: true;
  skipSections?: true;
  encoding?: string;
}

const roleOption = (description: string): Option =>
  new Option("--role <role>", description).choices(["student", "assistant", "instructor"]);

export function rosterCommand(): Command {
  const roster = new Command("roster").description("list, import and invite a course's people");
  courseCommand(roster, "list", "list the students and staff")
    .addOption(roleOption("only those with this role"))
    .addOption(sectionOption())
    .addOption(sortOption())
    .action(async (flags: MemberFlags) => {
      const { listMembers } = await import("./members.ts");
      await listMembers(flags);
    });
  courseCommand(roster, "import", "add the students of a class list")
    .argument("<file>", "CSV, .xlsx or a list of addresses; - for standard input")
    .option("-n, --dry-run", "preview: say what would happen, and change nothing")
    .option("--skip-bad-rows", "leave out the rows that cannot be read")
    .option("--remove-absent", "remove the students who are not in the file")
    .option("--update-names", "give members the names that the file has for them")
    .option("--skip-sections", "pass over the file's column of sections")
    .option("--encoding <name>", "for text that is not Unicode, such as cp1250")
    .addOption(yesOption())
    .action(async (file: string, flags: ImportFlags) => {
      const { importRoster } = await import("./import.ts");
      await importRoster(file, flags);
    });
  courseCommand(roster, "add", "add one person")
    .argument("<login>", "an e-mail address or a user name")
    .option("--name <name>", "the name of a new account")
    .addOption(roleOption("their role").default("student"))
    .action(async (login: string, flags: MemberFlags) => {
      const { addMember } = await import("./members.ts");
      await addMember(login, flags);
    });
  courseCommand(roster, "rename", "correct one person's name")
    .argument("<login>")
    .argument("<name>", "their whole name")
    .option("--surname <surname>", "what lists sort by (default: the name's last word)")
    .action(async (login: string, name: string, flags: MemberFlags) => {
      const { renameMember } = await import("./members.ts");
      await renameMember(login, { ...flags, name });
    });
  courseCommand(roster, "confirm", "confirm that someone who joined by code is who they say")
    .argument("<login>", "the login as `roster list` shows it")
    .action(async (login: string, flags: CourseFlags) => {
      const { confirmMember } = await import("./members.ts");
      await confirmMember(login, flags);
    });
  roster
    .command("records")
    .description("download a zip of what the course holds about a present or past student")
    .argument("<login>")
    .addOption(courseOption())
    .addOption(outOption().makeOptionMandatory())
    .action(async (login: string, flags: CourseFlags & OutFlag) => {
      const { downloadRecords } = await import("./members.ts");
      await downloadRecords(login, flags);
    });
  courseCommand(roster, "remove", "remove one person; their work is kept")
    .argument("<login>")
    .action(async (login: string, flags: CourseFlags) => {
      const { removeMember } = await import("./members.ts");
      await removeMember(login, flags);
    });
  roster
    .command("invite")
    .description("make a CSV of invitation links for the students who cannot log in yet")
    .addOption(courseOption())
    .addOption(outOption())
    .action(async (flags: CourseFlags & OutFlag) => {
      const { invite } = await import("./members.ts");
      await invite(flags);
    });
  return roster;
}
