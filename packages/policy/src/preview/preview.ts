import { hash } from "node:crypto";
import type { Change, Decision, Preview } from "../decision/decision.ts";
import type { FileInfo, FileView } from "../decision/file-view.ts";
import { LIMITS } from "../decision/limits.ts";
import { isChange } from "../effects/summary.ts";
import { child } from "../files/paths.ts";
import { Drafts } from "./drafts.ts";

export const MAX_CHANGES = 100;
const MAX_DIFFS = 10;
export const ABSENT = "absent";

/** What a decision's line would change, worked out without running anything. */
export async function preview(decision: Decision, files: FileView): Promise<Preview> {
  const { effects, remoteChanges = [] } = decision;
  const states = new Map<string, string>();
  const drafts = new Drafts(files);
  const changes = new Map<string, Change>();
  const budget = { left: LIMITS.walk };
  // What a script does depends on its text, so then the files that are read count as well.
  const readsCount = effects.some(({ kind }) => kind === "execute" || kind === "unpack");

  for (const effect of effects) {
    const { kind, path, from } = effect;
    if (path === undefined || !(isChange(effect) || (readsCount && kind === "read"))) continue;
    const found = await survey(files, path, kind === "delete", budget);
    const sources = from === undefined ? [] : await survey(files, from, kind === "mkdir", budget);
    for (const [name, info] of [...found, ...sources]) states.set(name, stateOf(info));
    if (!isChange(effect)) continue;

    // A placeholder for what `find` might match, or a missing file, has no content to lose.
    if (kind === "delete" && !found[0]?.[1] && !drafts.has(path)) continue;
    for (const [name] of found) {
      const key = `${isWrite(effect) ? "write" : kind}\0${name}`;
      const earlier = changes.get(key)?.change;
      const change = earlier === "create" || earlier === "overwrite" ? earlier : effect.kind;
      changes.set(key, { path: effect.prefix ? `${name}*` : name, change, ...(from && { from }) });
    }
    drafts.add(effect);
  }

  for (const effect of remoteChanges) {
    const { host, path } = effect;
    if (!host || !path || !isChange(effect)) continue;
    // A companion's files cannot be inspected, so creating and overwriting look the same.
    const change = effect.kind === "create" || effect.kind === "unpack" ? "write" : effect.kind;
    changes.set(`${host}\0${change}\0${path}`, { host, path, change });
  }

  const listed = [...changes.values()].slice(0, MAX_CHANGES);
  const written = new Set(
    listed.filter(({ change, host }) => !host && isWrite({ kind: change })).slice(0, MAX_DIFFS),
  );
  const withDiffs = listed.map(async (change) => {
    const diff = written.has(change) ? await drafts.diff(change.path) : undefined;
    return diff ? { ...change, diff } : change;
  });
  return {
    changes: await Promise.all(withDiffs),
    more: changes.size - listed.length,
    states,
    fingerprint: hash(
      "sha256",
      JSON.stringify([decision.decision, effects, remoteChanges, [...states]]),
    ),
  };
}

function isWrite({ kind }: { kind: string }): boolean {
  return kind === "create" || kind === "overwrite" || kind === "append";
}

/** A directory's own version changes with any file in it, which an approval does not concern. */
function stateOf(info: FileInfo | undefined): string {
  if (!info) return ABSENT;
  return `${info.kind} ${info.mode} ${info.kind === "directory" ? "" : info.version}`;
}

/** A path, and with `deep` all that is below it, as far as the budget goes. */
async function survey(
  files: FileView,
  root: string,
  deep: boolean,
  budget: { left: number },
): Promise<[string, FileInfo | undefined][]> {
  const info = await files.lstat(root).catch(() => undefined);
  if (!deep || info?.kind !== "directory") return [[root, info]];
  const names = (await files.list(root).catch(() => [])).toSorted();
  const visited = names.slice(0, Math.max(budget.left, 0));
  budget.left -= visited.length;
  const found: [string, FileInfo | undefined][] = [[root, info]];
  for (const name of visited) found.push(...(await survey(files, child(root, name), true, budget)));
  // Past the budget, names are still counted, though not looked into.
  return found.concat(names.slice(visited.length).map((name) => [child(root, name), undefined]));
}
