import { inspect, styleText } from "node:util";
import { revealInvisible } from "@shellyard/protocol/display";
import { type Command, CommanderError } from "commander";

const EXIT_FAILURE = 1;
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

/** Prints an error as one message, and returns the exit code for it. */
export function reportError(error: unknown): number {
  // Cleaning up after one failure met another.
  if (error instanceof SuppressedError) {
    reportError(error.suppressed);
    return reportError(error.error);
  }
  const label = styleText("red", "error:", { stream: process.stderr });
  const brief = error instanceof Error && process.env.SHELLYARD_LOG_LEVEL !== "debug";
  // A message can quote a name or a file from elsewhere, which must not drive the terminal.
  process.stderr.write(`${label} ${revealInvisible(brief ? error.message : inspect(error))}\n`);
  return EXIT_FAILURE;
}
