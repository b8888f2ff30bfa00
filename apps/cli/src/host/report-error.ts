import { inspect, styleText } from "node:util";
import { revealInvisible } from "@shellyard/protocol/display";

const EXIT_FAILURE = 1;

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
