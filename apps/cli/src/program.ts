import { type Command, CommanderError } from "commander";
import { reportError } from "./host/report-error.ts";

const EXIT_USAGE = 2;

/** Runs the command line. A wrong command line exits 2; a thrown error is printed and exits 1. */
export async function runProgram(program: Command): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // The reader has all it wants, as in `shellyard … | head`.
    if (error.code === "EPIPE") process.exit();
  });
  throwInsteadOfExiting(program);
  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode =
      error instanceof CommanderError ? commanderExitCode(error) : reportError(error);
  }
}

function throwInsteadOfExiting(command: Command, parents: string[] = []): void {
  const words = [...parents, command.name()];
  command.exitOverride().showHelpAfterError(`See \`${words.join(" ")} --help\`.`);
  for (const child of command.commands) throwInsteadOfExiting(child, words);
}

function commanderExitCode(error: CommanderError): number {
  const chosenByAction = error.code === "commander.error";
  return error.exitCode === 0 || chosenByAction ? error.exitCode : EXIT_USAGE;
}
