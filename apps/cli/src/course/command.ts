import { Command } from "commander";
import { withSyncCommands } from "./sync/command.ts";

export function courseFolderCommand(): Command {
  return withSyncCommands(new Command("course").description("keep a whole course in a folder"));
}
