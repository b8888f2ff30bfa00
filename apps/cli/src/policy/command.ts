import { SHIPPED_SOFTWARE } from "@shellyard/protocol/constants";
import { Command } from "commander";
import type { CheckOptions } from "./check.ts";

export function policyCommand(): Command {
  const policy = new Command("policy").description("try out the command policy");
  const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

  policy
    .command("check")
    .description("say whether commands would run, ask or be refused; nothing is run")
    .argument("[command...]", "command lines, each in quotes; without any, standard input is read")
    .option("--workspace <dir>", "the folder that stands for the student's workspace", ".")
    .option("--profile <name>", "beginner, ask-first, allowlist or sysadmin", "beginner")
    .option("--cwd <path>", "where in the workspace the commands start")
    .option("--block <path>", "a blocked path (repeatable)", collect)
    .option("--read-only <path>", "a read-only path (repeatable)", collect)
    .option("--allow <pattern>", "commands that run unasked (repeatable)", collect)
    .option("--ask <pattern>", "commands that always ask (repeatable)", collect)
    .option("--deny <pattern>", "commands that are refused (repeatable)", collect)
    .option(
      "--environment <name>",
      `the machines that there are: ${SHIPPED_SOFTWARE.join(", ")}`,
      "base",
    )
    .option("--host <name>", "a further companion host (repeatable)", collect)
    .option("--json", 'read {"command", "cwd"?} lines, and print a JSON line for each')
    .action(async (commands: string[], options: CheckOptions) => {
      const { check } = await import("./check.ts");
      process.exitCode = await check(commands, options, process);
    });

  policy
    .command("rules")
    .description("list the rules that a decision can name")
    .option("--json", "print a JSON line for each rule")
    .action(async ({ json }: { json?: boolean }) => {
      const { RULES } = await import("@shellyard/policy");
      for (const { id, decision, title } of RULES) {
        const row = `${decision.padEnd(8)}${id.padEnd(20)}${title}`;
        console.log(json ? JSON.stringify({ id, decision, title }) : row);
      }
    });

  return policy;
}
