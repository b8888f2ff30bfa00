import type { DecisionRequest } from "./decision/decision.ts";
import { Budget } from "./decision/limits.ts";
import { isChange } from "./effects/summary.ts";
import { Disk } from "./files/disk.ts";
import { examine } from "./shell/examine.ts";
import type { Analysis } from "./state/analysis.ts";
import { parseBash } from "./syntax/parse.ts";

/** Where a line's output can come from, and where it can go. Paths are absolute. */
export interface Reach {
  /** Whether any part of it names a blocked path, or it starts in one. */
  readonly blocked: boolean;
  /** Whether it uses a file that is chosen only while it runs, or is too much to follow. */
  readonly unknownFiles: boolean;
  /** Whether it runs code that the policy cannot see into. */
  readonly hiddenCode: boolean;
  readonly programs: readonly string[];
  /** Files and folders, with those that it copies, moves or links to. */
  readonly reads: readonly string[];
  /** `keeps` is whether what the file held before is still in it. */
  readonly writes: readonly { readonly path: string; readonly keeps: boolean }[];
}

const NOTHING: Reach = {
  blocked: false,
  unknownFiles: false,
  hiddenCode: false,
  programs: [],
  reads: [],
  writes: [],
};

/** Follows a whole line, whatever a profile would say to its parts. It never throws. */
export async function reachOf(request: Omit<DecisionRequest, "profile">): Promise<Reach> {
  const { command, workspace, cwd = workspace, guardrails = {}, files } = request;
  const setting = { workspace, cwd, guardrails, confined: false };
  const parsed = parseBash(command);
  // Bash runs the lines that come before a mistake.
  if ("fault" in parsed) return { ...NOTHING, hiddenCode: true };
  const disk = new Disk();
  const budget = new Budget();
  try {
    for (;;) {
      const analysis = examine(parsed.script, setting, disk, budget);
      if (disk.settled) return summarise(analysis, cwd);
      await disk.fetch(files);
    }
  } catch {
    return { ...NOTHING, unknownFiles: true };
  }
}

function summarise({ bounds, effects, findings, invocations }: Analysis, cwd: string): Reach {
  const found = new Set(findings.map(({ rule }) => rule));
  const reads = effects.flatMap(({ kind, path, from }) => (kind === "read" ? path : from) ?? []);
  return {
    blocked: found.has("blocked-path") || bounds.blockedBy(cwd) !== undefined,
    unknownFiles: found.has("unknown-path") || found.has("many-files"),
    hiddenCode: found.has("unknown-option") || effects.some(({ kind }) => kind === "execute"),
    programs: invocations.map(({ name }) => name),
    reads: [...new Set(reads)],
    writes: effects
      .filter(isChange)
      .flatMap(({ kind, path }) =>
        path ? { path, keeps: !/^(?:create|overwrite|delete)$/.test(kind) } : [],
      ),
  };
}
