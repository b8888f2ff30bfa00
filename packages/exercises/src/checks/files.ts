import { posix } from "node:path";
import type { ManifestEntry } from "@shellyard/sandbox";
import { textOf } from "../format/files/files.ts";
import type { CheckOf, FileCheck, TextRule } from "../format/schema/check-schema.ts";
import { render } from "../format/schema/template.ts";
import { GROUP, PASSWD } from "../machines/named-paths.ts";
import { brokenExercise } from "../shared/errors.ts";
import {
  bytesOf,
  entriesMatching,
  entriesUnder,
  entryAt,
  isOutside,
  resolve,
  subtreeOf,
} from "../shared/tree.ts";
import { idOf } from "./accounts.ts";
import {
  type CheckContext,
  code,
  type Finding,
  firstFinding,
  onHostOf,
  type Target,
  targetsOf,
} from "./context.ts";
import { judgeText } from "./text.ts";

type Kind = ManifestEntry["kind"];

const MAX_TEXT_BYTES = 4 * 2 ** 20;
const STUDENT = 1000;
const KIND_NAMES: Record<Kind, string> = {
  file: "a regular file",
  directory: "a directory",
  symlink: "a symbolic link",
  fifo: "a named pipe",
};

/**
 * Judges the snapshot without running anything, so that the student's programs and settings cannot
 * affect the result.
 */
export function judgeFiles(check: FileCheck, whole: CheckContext): Finding {
  const context = onHostOf(check, whole);
  const each = (paths: string | string[], judge: (target: Target) => Finding): Finding =>
    firstFinding(targetsOf(paths, context), judge);
  if ("exists" in check) {
    const kind = check.as === "link" ? "symlink" : check.as;
    return each(check.exists, (target) => eachMatch(target, kind, context, () => undefined));
  }
  if ("absent" in check) return each(check.absent, (target) => absent(target, context));
  if ("content" in check) return each(check.content, (target) => content(target, check, context));
  if ("listing" in check) return each(check.listing, (target) => listing(target, check, context));
  if ("mode" in check) return each(check.mode, (target) => mode(target, check.is, context));
  if ("link" in check) return each(check.link, (target) => link(target, check.to, context));
  if ("unchanged" in check) return each(check.unchanged, (target) => unchanged(target, context));
  if ("owner" in check) return each(check.owner, (target) => owner(target, check, context));
  return each(check.copy, (target) => each(check.of, (source) => copy(target, source, context)));
}

/** At least one path must match, and each that does must be of the kind and pass. */
function eachMatch(
  target: Target,
  kind: Kind | undefined,
  context: CheckContext,
  judge: (entry: ManifestEntry, label: string) => Finding,
): Finding {
  const entries = entriesMatching(context.now, target.path);
  if (entries.length === 0) return missing(target, target.path, context);
  return firstFinding(entries, (entry) => {
    const label = target.label(entry.path);
    // A link counts only where the check asks for one.
    if (kind ? entry.kind === kind : entry.kind !== "symlink") return judge(entry, label);
    return `${label} is ${KIND_NAMES[entry.kind]}${kind ? `, not ${KIND_NAMES[kind]}` : ""}.`;
  });
}

/** Says where the check looked, since the student's shell may start somewhere else. */
function missing(target: Target, path: string, context: CheckContext): string {
  const absence = `${target.label(path)} is missing.`;
  if (target.secret || isOutside(path)) return absence;
  const looked = `${absence} The check looked for ${code(`~/${path}`)}`;
  const [near] = entriesMatching(context.now, posix.join(context.directory, path));
  return near ? `${looked}, not for ${code(`~/${near.path}`)}.` : `${looked}.`;
}

/** The text of the first file that fails a `content` check, if that file is the student's to read. */
export function wrongContent(check: CheckOf<"content">, whole: CheckContext): string | undefined {
  const [context, [target]] = [onHostOf(check, whole), targetsOf(check.content, whole)];
  if (!target || target.secret || isOutside(target.path) || check.host) return undefined;
  const entry = entriesMatching(context.now, target.path).find(({ path }) =>
    content({ ...target, path }, check, context),
  );
  if (entry?.kind !== "file" || entry.size > MAX_TEXT_BYTES) return undefined;
  const [owner] = entry.owner ?? [STUDENT];
  return owner === STUDENT ? textOf(bytesOf(context.now, entry)) : undefined;
}

function absent(target: Target, context: CheckContext): Finding {
  const [entry] = entriesMatching(context.now, target.path);
  if (!entry && !resolve(context.now, target.path)) return undefined;
  return `${target.label(entry?.path)} should not be there.`;
}

function content(target: Target, rule: TextRule, context: CheckContext): Finding {
  return eachMatch(target, "file", context, (entry, label) => {
    if (entry.kind !== "file" || entry.size > MAX_TEXT_BYTES) return `${label} is far too large.`;
    const finding = judgeText(rule, textOf(bytesOf(context.now, entry)), context);
    return finding && `${label} ${finding}.`;
  });
}

function listing(target: Target, rule: TextRule, context: CheckContext): Finding {
  return eachMatch(target, "directory", context, (directory, label) => {
    const names = entriesUnder(context.now, directory.path)
      .filter(({ path }) => posix.dirname(path) === directory.path)
      .map(({ path }) => posix.basename(path).replaceAll("\n", "\\n"));
    const unordered: TextRule = { ...rule, ignore: [...rule.ignore, "order"] };
    const finding = judgeText(unordered, names.join("\n"), context);
    return finding && `The listing of ${label} ${finding}.`;
  });
}

function mode(target: Target, wanted: string, context: CheckContext): Finding {
  return eachMatch(target, undefined, context, (entry, label) => {
    const letters = [..."rwxrwxrwx"].map((bit, at) => (entry.mode & (0o400 >> at) ? bit : "-"));
    const right = /^\d/.test(wanted)
      ? entry.mode === Number.parseInt(wanted, 8)
      : letters.every((bit, at) => wanted[at] === "?" || wanted[at] === bit);
    return right ? undefined : `The permissions of ${label} are \`${letters.join("")}\`.`;
  });
}

function owner(
  target: Target,
  wanted: { user?: string; group?: string },
  context: CheckContext,
): Finding {
  const differs = (file: string, name: string | undefined, id: number): boolean =>
    name !== undefined && idOf(context.now, file, render(name, context.values)) !== id;
  return eachMatch(
    target,
    undefined,
    context,
    ({ owner: [uid, gid] = [STUDENT, STUDENT] }, label) => {
      if (differs(PASSWD, wanted.user, uid)) return `${label} belongs to another user.`;
      return differs(GROUP, wanted.group, gid) ? `${label} belongs to another group.` : undefined;
    },
  );
}

function link(target: Target, to: string, context: CheckContext): Finding {
  return eachMatch(target, "symlink", context, (entry, label) => {
    const reached = resolve(context.now, entry.path);
    if (!reached && !isOutside(to))
      return `${label} is a link that leads to nothing in the workspace.`;
    const right = reached && reached === resolve(context.now, render(to, context.values));
    return right ? undefined : `${label} leads to the wrong place.`;
  });
}

function unchanged(target: Target, context: CheckContext): Finding {
  const originals = startingEntries(target, context).flatMap((it) => subtreeOf(context.start, it));
  return firstFinding(originals, (original) => {
    const entry = entryAt(context.now, original.path);
    if (entry && sameContent(entry, original)) return undefined;
    return `${target.label(original.path)} ${entry ? "has been changed" : "is gone"}.`;
  });
}

function copy(target: Target, source: Target, context: CheckContext): Finding {
  return firstFinding(startingEntries(source, context), (top) => {
    const matched = top.path !== source.path;
    const destination = matched ? posix.join(target.path, posix.basename(top.path)) : target.path;
    return firstFinding(subtreeOf(context.start, top), (original) => {
      const path = posix.join(destination, posix.relative(`/${top.path}`, `/${original.path}`));
      const entry = entryAt(context.now, path);
      if (entry && sameContent(entry, original)) return undefined;
      const label = (source.secret ? source : target).label(path);
      if (entry) return `${label} does not hold what the original held.`;
      return missing(source.secret ? source : target, path, context);
    });
  });
}

function startingEntries(target: Target, context: CheckContext): ManifestEntry[] {
  const entries = entriesMatching(context.start, target.path);
  if (entries.length > 0) return entries;
  throw brokenExercise(`A check names ${target.path}, which is not among the starting files.`);
}

function sameContent(a: ManifestEntry, b: ManifestEntry): boolean {
  const essence = (entry: ManifestEntry): string =>
    entry.kind === "file" ? entry.sha256 : entry.kind === "symlink" ? entry.target : "";
  return a.kind === b.kind && essence(a) === essence(b);
}
