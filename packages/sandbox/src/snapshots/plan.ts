import { posix } from "node:path";
import { hardLinkGroups, type Manifest, type ManifestEntry } from "../shared/manifest.ts";

export type Step =
  | { do: "remove" | "directory" | "fifo"; path: string }
  | { do: "file"; path: string; sha256: string }
  | { do: "symlink" | "hard-link"; path: string; target: string }
  | { do: "attributes"; path: string; mode: number; mtime: number; owner?: [number, number] };

type Entries = Map<string, ManifestEntry>;

/**
 * The steps that turn `current` into `wanted`, wholly or at `paths` only. What is already right is
 * left alone, so a shell's working directory stays valid.
 */
export function planRestore(
  current: Manifest,
  wanted: Manifest,
  paths?: readonly string[],
): Step[] {
  const have: Entries = new Map(current.map((entry) => [entry.path, entry]));
  const want = withParents(wanted);
  const chosen = new Set(paths ?? [...have.keys(), ...want.keys()]);
  for (const path of chosen) {
    const parent = posix.dirname(path);
    if (want.has(path) && want.has(parent) && have.get(parent)?.kind !== "directory")
      chosen.add(parent);
  }

  // In this order a directory comes before what it holds.
  const order = [...chosen].sort();
  const [haveLinks, wantLinks] = [hardLinkGroups(current), hardLinkGroups(wanted)];
  const isKept = (path: string) =>
    isSame(have.get(path), want.get(path)) && haveLinks.get(path) === wantLinks.get(path);
  const removed = new Set(order.filter((path) => have.has(path) && !isKept(path)));
  const entries = order.flatMap((path) => want.get(path) ?? []);

  // For each set of hard links, a name that has the right content.
  const sources = new Map<string, string>();
  for (const entry of want.values()) {
    const now = have.get(entry.path);
    const isRight = entry.kind === "file" && now?.kind === "file" && now.sha256 === entry.sha256;
    if (isRight && !removed.has(entry.path))
      sources.set(entry.hardLinkTo ?? entry.path, entry.path);
  }

  // Setting a file's attributes again would make the next scan read it all again.
  const isUntouched = (entry: ManifestEntry): boolean => {
    const now = have.get(entry.path);
    const attributes = (it?: ManifestEntry) => String([it?.mode, it?.mtime, it?.owner]);
    return entry.kind === "file" && isKept(entry.path) && attributes(now) === attributes(entry);
  };

  const create = (entry: ManifestEntry): Step => {
    const { path } = entry;
    if (entry.kind === "symlink") return { do: "symlink", path, target: entry.target };
    if (entry.kind !== "file") return { do: entry.kind, path };
    const target = sources.get(entry.hardLinkTo ?? path);
    if (target) return { do: "hard-link", path, target };
    sources.set(entry.hardLinkTo ?? path, path);
    return { do: "file", path, sha256: entry.sha256 };
  };

  return [
    // Removals come first, to make room on a full disk.
    ...[...removed]
      .filter((path) => !removed.has(posix.dirname(path)))
      .map((path): Step => ({ do: "remove", path })),
    ...entries.filter(({ path }) => !isKept(path)).map(create),
    // Attributes come last, since making an entry changes its directory's time.
    ...entries
      .filter((entry) => !isUntouched(entry))
      .map(
        ({ path, mode, mtime, owner }): Step => ({ do: "attributes", path, mode, mtime, owner }),
      ),
  ];
}

function isSame(a: ManifestEntry | undefined, b: ManifestEntry | undefined): boolean {
  if (a?.kind === "file" && b?.kind === "file") return a.sha256 === b.sha256;
  if (a?.kind === "symlink" && b?.kind === "symlink") return a.target === b.target;
  return a?.kind === b?.kind;
}

/** A manifest that was put together by hand may name a file and not its directory. */
function withParents(manifest: Manifest): Entries {
  const entries: Entries = new Map(manifest.map((entry) => [entry.path, entry]));
  for (const { path, mtime } of entries.values()) {
    const parent = posix.dirname(path);
    if (parent !== "." && !entries.has(parent)) {
      entries.set(parent, { path: parent, kind: "directory", mode: 0o755, mtime });
    }
  }
  return entries;
}
