import { posix } from "node:path";
import { decide, type FileView, Guard, guardedPaths, quote } from "@shellyard/policy";
import { type Guardrails, WORKSPACE } from "@shellyard/protocol";
import { inWorkspace } from "../files/paths.ts";

/** The files as a proposer may see them: a blocked or outside path is simply not there. */
export function visibleFiles(files: FileView, { profile, blockedPaths }: Guardrails): FileView {
  const guards = guardedPaths(blockedPaths, WORKSPACE).map((path) => new Guard(path));
  const visible = async (path: string): Promise<boolean> => {
    // A survey looks at hundreds of paths, so the policy is spared those that it could not refuse.
    if (guards.length === 0 && inWorkspace(posix.normalize(path))) return true;
    const command = `ls ${quote(posix.normalize(path))}`;
    const request = { command, workspace: WORKSPACE, guardrails: { blockedPaths }, files };
    const judged = await decide(profile === "sysadmin" ? { ...request, profile } : request);
    return judged.decision !== "refuse";
  };
  return {
    lstat: async (path) => ((await visible(path)) ? files.lstat(path) : undefined),
    read: async (path, most) => ((await visible(path)) ? files.read(path, most) : new Uint8Array()),
    async list(path) {
      const names = (await visible(path)) ? await files.list(path) : [];
      return names.filter((name) => !guards.some((guard) => guard.covers(posix.join(path, name))));
    },
  };
}
