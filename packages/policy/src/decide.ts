import { resolve } from "node:path/posix";
import type { Decision, DecisionRequest } from "./decision/decision.ts";
import { Budget, TooComplex } from "./decision/limits.ts";
import { beyondWorkspace, distinctEffects, kindOf, writablePaths } from "./effects/summary.ts";
import { Disk } from "./files/disk.ts";
import { Tree } from "./files/tree.ts";
import { PROFILES } from "./rules/profiles.ts";
import { examine } from "./shell/examine.ts";
import type { Finding } from "./state/analysis.ts";
import { parseBash } from "./syntax/parse.ts";
import { explain, verdictOf } from "./verdict/verdict.ts";

/** Judges a bash command line by its effects on the real files. Runs nothing, and never throws. */
export async function decide(request: DecisionRequest): Promise<Decision> {
  try {
    return await judge(request);
  } catch (error) {
    const command = String(request?.command);
    const span = { start: 0, end: command.length };
    const rule =
      error instanceof TooComplex || error instanceof RangeError ? "too-complex" : "cannot-judge";
    return refusal(command, { rule, subject: error instanceof Error ? error.message : "", span });
  }
}

async function judge(request: DecisionRequest): Promise<Decision> {
  const { command, files, machines, guardrails = {}, profile: profileName = "beginner" } = request;
  if (!Object.hasOwn(PROFILES, profileName)) throw new Error(`no profile is named ${profileName}`);
  if (!request.workspace.startsWith("/")) throw new Error("the workspace is not an absolute path");
  const profile = PROFILES[profileName];
  const workspace = resolve(request.workspace);
  const cwd = resolve(workspace, request.cwd ?? ".");
  const setting = { workspace, cwd, guardrails, machines, confined: profile.confined };

  const parsed = parseBash(command);
  if ("fault" in parsed)
    return refusal(command, { ...parsed.fault, subject: parsed.fault.message });

  const disk = new Disk();
  const budget = new Budget();
  for (;;) {
    const analysis = examine(parsed.script, setting, disk, budget);
    const effects = distinctEffects(analysis);
    const writable = writablePaths(effects, new Tree(disk, budget), analysis.bounds.workspace);
    if (disk.settled) {
      const ruling = verdictOf(command, analysis, profile, guardrails);
      return {
        ...ruling,
        effects,
        ...(machines && {
          remoteChanges: analysis.remoteChanges,
          beyondWorkspace: beyondWorkspace(analysis),
        }),
        kind: kindOf(analysis),
        writable: ruling.decision === "refuse" ? [] : writable,
      };
    }
    await disk.fetch(files);
  }
}

function refusal(command: string, finding: Finding): Decision {
  return { ...explain(command, finding, "refuse"), effects: [], kind: "unknown", writable: [] };
}
