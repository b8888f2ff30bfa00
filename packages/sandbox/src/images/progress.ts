import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import { SandboxError } from "../shared/errors.ts";

const LINE_CHARS = 2_000;
const LINES_IN_ERROR = 10;
/** Docker's lines about its intermediate containers, which are left out of the log. */
const BOOKKEEPING = /^( --->|Removing intermediate)/;

const progress = z.object({ stream: z.string().optional(), error: z.string().optional() });

/**
 * Reads the output of a build, a pull or an import to its end. Docker reports a failure in this
 * stream, under status 200, and it is thrown with `heading` above the last lines.
 */
export async function followProgress(
  output: NodeJS.ReadableStream,
  heading: string,
  onLine?: (line: string) => void,
): Promise<void> {
  let recent: string[] = [];
  let unfinished = "";
  for await (const json of createInterface({ input: output })) {
    const { stream = "", error } = progress.parse(JSON.parse(json || "{}"));
    // A message holds whatever a program wrote at once, which may be part of a line.
    const pieces = (unfinished + stripVTControlCharacters(stream)).split(/[\r\n]/);
    unfinished = error ? "" : (pieces.pop() ?? "").slice(0, LINE_CHARS);
    const lines = pieces.filter((line) => line.trim() && !BOOKKEEPING.test(line));
    for (const line of lines) onLine?.(line);
    recent = [...recent, ...lines].slice(-LINES_IN_ERROR);
    if (error) throw new SandboxError("build", explainFailure(heading, recent, error));
  }
}

function explainFailure(heading: string, lastLines: string[], error: string): string {
  const unknown = /^E: (?:Unable to locate package (\S+)|Package '(\S+)' has no installation)/;
  const missing = lastLines.flatMap((line) => unknown.exec(line)?.slice(1).filter(Boolean) ?? []);
  if (missing.length > 0) {
    return `Debian has no package named ${missing.join(" or ")}. Look it up at packages.debian.org.`;
  }
  return [`${heading}:`, ...lastLines, error.slice(-200)].join("\n");
}
