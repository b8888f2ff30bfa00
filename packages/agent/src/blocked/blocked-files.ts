import { posix } from "node:path";
import { type BlockedContent, Guard, guardedPaths, quote } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import { inWorkspace } from "../files/paths.ts";
import type { TutorSandbox } from "../turn/tutor-sandbox.ts";

const MOST_TEXT_BYTES = 2 ** 20;
const MOST_LISTING_BYTES = 2 ** 22;
const MOST_REPOSITORIES = 8;
/** Every version, in stashes and amended commits too, with no help from the repository's programs. */
const GIT_LOG = "git --literal-pathspecs log --all --reflog -m --no-renames --format=";
const AS_PATCH = "-p -U0 --text --no-color --no-ext-diff --no-textconv";

/** What is behind the blocked paths. It is read only to be recognised, and never shown. */
export interface BlockedFiles extends BlockedContent {
  /** Whether a repository may hold a version of any of them. */
  inGit: boolean;
  /** From when on, in milliseconds, `text` is all that the files have held. Never, if it was cut. */
  completeSince: number;
}

export async function readBlockedFiles(
  blockedPaths: readonly string[],
  sandbox: TutorSandbox,
): Promise<BlockedFiles> {
  let completeSince = 0;
  const run = async (command: string, paths: string[], maxOutputBytes: number, cwd = WORKSPACE) => {
    const stdin = paths.map((path) => `${path}\0`).join("");
    const request = { command: `exec 2>/dev/null; ${command}`, cwd, stdin, maxOutputBytes };
    const { output, truncated, timedOut } = await sandbox.run({ ...request, writable: [] });
    if (truncated || timedOut) completeSince = Infinity;
    return output;
  };
  const list = async (command: string, paths: string[] = []): Promise<string[]> =>
    (await run(command, paths, MOST_LISTING_BYTES)).split("\0").filter(Boolean);

  const written = guardedPaths(blockedPaths, WORKSPACE);
  const targets = [...new Set([...written, ...(await list("xargs -0 realpath -mz --", written))])];
  const guards = targets.map((path) => new Guard(path));
  const isBlocked = (path: string): boolean => guards.some((guard) => guard.covers(path));
  const outside = targets.filter((path) => !inWorkspace(path));
  const roots = [WORKSPACE, ...outside.map((path) => path.replace(/[^/]*[*?[].*/s, ""))];
  const listing = await list("find -files0-from - -xdev -printf '%y %T@ %s %p\\0'", roots);
  const entries = listing.map((line) => {
    const [, kind, seconds, size, path = ""] = /^(.) (\S+) (\d+) (.*)/s.exec(line) ?? [];
    return { kind, changed: Number(seconds) * 1000, size: Number(size), path };
  });
  const { blocked = [], open = [] } = Object.groupBy(entries, ({ path }) =>
    isBlocked(path) ? "blocked" : "open",
  );
  for (const { changed } of blocked) completeSince = Math.max(completeSince, changed);
  // So that one large file cannot take the room of all the others.
  blocked.sort((a, b) => a.size - b.size);
  const paths = blocked.map(({ path }) => path);
  const files = blocked.filter(({ kind }) => kind === "f").map(({ path }) => path);
  let text = await run("xargs -0r sed -s '$G' --", files, MOST_TEXT_BYTES);

  const repositories = open.filter(({ path }) => path.endsWith("/.git"));
  if (repositories.length > MOST_REPOSITORIES) completeSince = Infinity;
  for (const { path } of repositories.slice(0, MOST_REPOSITORIES)) {
    const top = posix.dirname(path);
    const names = await list(`cd ${quote(top)} && ${GIT_LOG} --name-only -z; git ls-files -z`);
    const kept = [...new Set(names.map((name) => posix.join(top, name)))].filter(isBlocked);
    if (kept.length === 0) continue;
    const patches = `${GIT_LOG} ${AS_PATCH} -- "$@"; git diff --cached ${AS_PATCH} -- "$@"`;
    const patch = await run(`xargs -0 sh -c ${quote(patches)} sh`, kept, MOST_TEXT_BYTES, top);
    text += patch.match(/^\+(?!\+\+ )[^\n]*\n/gm)?.join("") ?? "";
    paths.push(...kept);
  }
  const inGit = paths.length > blocked.length || repositories.length > MOST_REPOSITORIES;
  const content = { guards, paths, open: open.map(({ path }) => path), text };
  return { workspace: WORKSPACE, ...content, inGit, completeSince };
}
