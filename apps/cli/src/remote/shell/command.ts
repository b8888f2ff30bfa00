import { Command, Option } from "commander";
import { withWorkspace } from "../shared/flags.ts";
import type { ShellFlags } from "./shell.ts";

const LEAVING = `
Ctrl-], or Enter ~ . as in ssh, leaves the shell running. \`exit\` ends it.`;

export function shellCommand(): Command {
  return withWorkspace(new Command("shell"))
    .description("attach this terminal to your sandbox's")
    .option("--terminal <number>", "attach to another of your terminals than the first")
    .addOption(new Option("--new", "open another terminal").conflicts("terminal"))
    .addHelpText("after", LEAVING)
    .action(async (flags: ShellFlags) => {
      const { shell } = await import("./shell.ts");
      await shell(flags);
    });
}
