import { Command } from "commander";
import { type WorkspaceFlags, withWorkspace } from "../flags.ts";

const LEAVING = `
Ctrl-], or Enter ~ . as in ssh, leaves the shell running. \`exit\` ends it.`;

export function shellCommand(): Command {
  return withWorkspace(new Command("shell"))
    .description("attach this terminal to your sandbox's")
    .addHelpText("after", LEAVING)
    .action(async (flags: WorkspaceFlags) => {
      const { shell } = await import("./shell.ts");
      await shell(flags);
    });
}
