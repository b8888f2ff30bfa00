import { Command } from "commander";
import { importCommand } from "./import/command.ts";
import { withSyncCommands } from "./sync/command.ts";

export function courseFolderCommand(): Command {
  const course = new Command("course").description("keep a whole course in a folder");
  return withSyncCommands(course).addCommand(importCommand());
}
