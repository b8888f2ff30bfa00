import { Command } from "commander";

export function courseFolderCommand(): Command {
  return new Command("course").description("keep a whole course in a folder");
}
