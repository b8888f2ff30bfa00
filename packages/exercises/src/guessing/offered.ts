import { posix } from "node:path";
import type { Guess } from "@shellyard/rules";
import { diffManifests, hashContent, type ManifestEntry } from "@shellyard/sandbox";
import { type CheckContext, targetsOf } from "../checks/context.ts";
import { shellDirectory } from "../checks/live.ts";
import { textOf } from "../format/files/files.ts";
import { render } from "../format/schema/template.ts";
import type { Guessable } from "../format/variants/guessable.ts";
import type { LiveState } from "../machines/live-state.ts";
import { absolutePath, bytesOf, entriesMatching, entryAt } from "../shared/tree.ts";

/** A try with more parts is kept as one digest. */
const MOST_PARTS = 100;
const SHORT_BYTES = 4_096;

export interface Offer {
  /** With the files of the machine that the check is about. */
  context: CheckContext;
  answer: string;
  live: LiveState | undefined;
}

/**
 * The guess that the work makes for a check. Undefined if what the check looks at is unchanged from
 * the start.
 */
export function guessIn(where: Guessable, offer: Offer): Guess | undefined {
  const offered = partsIn(where, offer);
  if (offered.length === 0) return undefined;
  const parts = offered.length > MOST_PARTS ? [offered.join("\n")] : offered;
  return {
    parts: parts.map((part) => hashContent(part).slice(0, 12)),
    grows: wantsSeveral(where, offer.context),
    meant: where.at === "answer" || where.at === "content",
  };
}

function partsIn(where: Guessable, { context, answer, live }: Offer): string[] {
  switch (where.at) {
    case "answer":
      return answer ? [answer] : [];
    case "cwd": {
      const cwd = shellDirectory(live);
      return cwd === absolutePath(context.directory) ? [] : [cwd];
    }
    case "content":
      // A longer text is work in progress, unless it is one of the files that were given.
      return changedAt([where.path], context).flatMap(({ path, entry }) => {
        const isGuess =
          entry && (isGiven(entry, context) || /^.+$/.test(shortText(entry, context)));
        return isGuess ? `${path} ${essenceOf(entry)}` : [];
      });
    case "listing": {
      const directory = render(where.path, context.values);
      return changedAt([directory], context)
        .filter(({ path }) => posix.dirname(path) === directory)
        .map(({ path }) => path);
    }
    case "paths":
      return changedAt(where.paths, context)
        .filter(({ entry }) => where.change === "any" || !entry)
        .map((change) => describe(change, context));
    case "files":
      return changedAt(["**"], context).map((change) => describe(change, context));
  }
}

interface Change {
  path: string;
  /** Undefined for one that is gone. */
  entry: ManifestEntry | undefined;
}

/** What has changed at or under some paths, with each key standing for any name at all. */
function changedAt(templates: string[], context: CheckContext): Change[] {
  const anyKey = new Map([...context.values, ...context.keys.map((key) => [key, "**"] as const)]);
  const patterns = templates.map((it) => render(it, anyKey)).flatMap((it) => [it, `${it}/**`]);
  const matched = new Set(
    [context.start, context.now]
      .flatMap((tree) => patterns.flatMap((pattern) => entriesMatching(tree, pattern)))
      .map(({ path }) => path),
  );
  return diffManifests(context.start.manifest, context.now.manifest)
    .filter(({ path }) => matched.has(path) && !/(^|\/)\.git\//.test(path))
    .map(({ path }) => ({ path, entry: entryAt(context.now, path) }));
}

/**
 * Describes a change. A file's content is included only if it could be the guess, so that editing a
 * script does not count as guessing.
 */
function describe({ path, entry }: Change, context: CheckContext): string {
  if (!entry) return `${path} gone`;
  const counts =
    entry.kind !== "file" || isGiven(entry, context) || /^\S+$/.test(shortText(entry, context));
  return `${path} ${counts ? essenceOf(entry) : "written"}`;
}

function essenceOf(entry: ManifestEntry): string {
  return entry.kind === "file" ? entry.sha256 : entry.kind === "symlink" ? entry.target : "";
}

function isGiven(entry: ManifestEntry, { start }: CheckContext): boolean {
  if (entry.kind !== "file" || entry.size === 0) return false;
  return start.manifest.some((given) => given.kind === "file" && given.sha256 === entry.sha256);
}

function shortText(entry: ManifestEntry, { now }: CheckContext): string {
  const isShort = entry.kind === "file" && entry.size <= SHORT_BYTES;
  return isShort ? textOf(bytesOf(now, entry)).trim() : "";
}

function wantsSeveral(where: Guessable, context: CheckContext): boolean {
  if (where.at !== "paths") return where.at === "files" || where.at === "listing";
  const targets = targetsOf(where.paths, context);
  return targets.length > 1 || targets.some(({ path }) => path.includes("*"));
}
