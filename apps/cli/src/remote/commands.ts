import type { Command } from "commander";
import { assignmentsCommand } from "./assignments/command.ts";
import { chatCommand, historyCommand } from "./chat/command.ts";
import { coursesCommand } from "./courses/command.ts";
import { environmentsCommand } from "./environments/command.ts";
import { examsCommand } from "./exams/command.ts";
import { gradesCommand } from "./grades/command.ts";
import { loginCommand, logoutCommand, whoamiCommand } from "./login/command.ts";
import { rosterCommand } from "./roster/command.ts";
import { sectionsCommand } from "./sections/command.ts";
import { shellCommand } from "./shell/command.ts";
import { tokensCommand } from "./tokens/command.ts";

/** The commands that use a lab through its API, from any machine. */
export function remoteCommands(): Command[] {
  return [
    loginCommand(),
    logoutCommand(),
    whoamiCommand(),
    chatCommand(),
    shellCommand(),
    historyCommand(),
    coursesCommand(),
    rosterCommand(),
    sectionsCommand(),
    assignmentsCommand(),
    examsCommand(),
    environmentsCommand(),
    gradesCommand(),
    tokensCommand(),
  ].map((command) => command.helpGroup("Using a lab:"));
}
