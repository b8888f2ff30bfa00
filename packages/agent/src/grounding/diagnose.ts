import type { FileView } from "@shellyard/policy";
import type { PastCommand } from "../proposer.ts";
import { offerNearest } from "./offer-nearest.ts";

const CANNOT_EXECUTE = 126;

/** What the files say about why a student's command failed, which its message alone does not. */
export async function diagnose(past: PastCommand, files: FileView): Promise<string | undefined> {
  if (past.exitCode === CANNOT_EXECUTE && /permission denied/i.test(past.output)) {
    return "The file is not executable. `chmod +x` makes it so.";
  }
  if (past.exitCode === 0 || !/no such file/i.test(past.output)) return undefined;
  const advice = await offerNearest(past, files, false);
  return advice?.message && `A name must be exact, capitals included. ${advice.message}`;
}
