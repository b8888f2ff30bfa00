import { SHIPPED_SOFTWARE } from "@shellyard/protocol/constants";
import { Command } from "commander";
import {
  type CourseFlags,
  courseCommand,
  type JsonFlag,
  jsonOption,
  wholeNumber,
} from "../shared/flags.ts";

export interface CeilingFlags extends JsonFlag {
  memory?: number;
  disk?: number;
}

const load = () => import("./environments.ts");

export function environmentsCommand(): Command {
  const environments = new Command("environments").description(
    "choose and make the machines that students get",
  );
  courseCommand(
    environments,
    "list",
    "list a course's environments, and how their builds went",
  ).action(async (flags: CourseFlags) => (await load()).list(flags));
  courseCommand(environments, "use", "choose the environment for free practice")
    .argument("<name>", `${SHIPPED_SOFTWARE.join(", ")}, or one of the course's own`)
    .action(async (name: string, flags: CourseFlags) => (await load()).use(name, flags));
  courseCommand(environments, "save", "make or replace an environment, and have it built")
    .argument("<file>", "a NAME.environment.yaml")
    .action(async (file: string, flags: CourseFlags) => (await load()).save(file, flags));
  courseCommand(environments, "log", "print the log of an environment's build on each worker")
    .argument("<name>")
    .action(async (name: string, flags: CourseFlags) => (await load()).log(name, flags));
  courseCommand(environments, "remove", "remove an environment that nothing names")
    .argument("<name>")
    .action(async (name: string, flags: CourseFlags) => (await load()).remove(name, flags));
  environments
    .command("ceiling")
    .description("show the most that a machine may have, or as an administrator set it")
    .option("--memory <MiB>", "the most memory", wholeNumber)
    .option("--disk <MiB>", "the most disk", wholeNumber)
    .addOption(jsonOption())
    .action(async (flags: CeilingFlags) => (await load()).ceiling(flags));
  return environments;
}
