import { posix } from "node:path";
import type { ManifestEntry } from "@shellyard/sandbox";
import { brokenExercise } from "../errors.ts";
import type { CheckOf, FileCheck, TextRule } from "../format/check-schema.ts";
import { textOf } from "../format/files.ts";
import { render } from "../format/template.ts";
import { GROUP, PASSWD } from "../machines/named-paths.ts";
import {
  bytesOf,
  entriesMatching,
  entriesUnder,
  entryAt,
  isOutside,
  resolve,
  subtreeOf,
} from "../tree.ts";
import { idOf } from "./accounts.ts";
import {
  code,
  type Finding,
  firstFinding,
  onHostOf,
  type Scene,
  type Target,
  targetsOf,
} from "./scene.ts";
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

/** Judges a snapshot as data, so nothing that the student set up can take part. */
export function judgeFiles(check: FileCheck, whole: Scene): Finding {
  const scene = onHostOf(check, whole);
  const each = (paths: string | string[], judge: (target: Target) => Finding): Finding =>
    firstFinding(targetsOf(paths, scene), judge);
  if ("exists" in check) {
    const kind = check.as === "link" ? "symlink" : check.as;
    return each(check.exists, (target) => eachMatch(target, kind, scene, () => undefined));
  }
  if ("absent" in check) return each(check.absent, (target) => absent(target, scene));
  if ("content" in check) return each(check.content, (target) => content(target, check, scene));
  if ("listing" in check) return each(check.listing, (target) => listing(target, check, scene));
  if ("mode" in check) return each(check.mode, (target) => mode(target, check.is, scene));
  if ("link" in check) return each(check.link, (target) => link(target, check.to, scene));
  if ("unchanged" in check) return each(check.unchanged, (target) => unchanged(target, scene));
  if ("owner" in check) return each(check.owner, (target) => owner(target, check, scene));
  return each(check.copy, (target) => each(check.of, (source) => copy(target, source, scene)));
}

/** At least one path must match, and each that does must be of the kind and pass. */
function eachMatch(
  target: Target,
  kind: Kind | undefined,
  scene: Scene,
  judge: (entry: ManifestEntry, label: string) => Finding,
): Finding {
  const entries = entriesMatching(scene.now, target.path);
  if (entries.length === 0) return missing(target, target.path, scene);
  return firstFinding(entries, (entry) => {
    const label = target.label(entry.path);
    // A link counts only where the check asks for one.
    if (kind ? entry.kind === kind : entry.kind !== "symlink") return judge(entry, label);
    return `${label} is ${KIND_NAMES[entry.kind]}${kind ? `, not ${KIND_NAMES[kind]}` : ""}.`;
  });
}

/** Says where the check looked, since the student's shell may start somewhere else. */
function missing(target: Target, path: string, scene: Scene): string {
  const absence = `${target.label(path)} is missing.`;
  if (target.secret || isOutside(path)) return absence;
  const looked = `${absence} The check looked for ${code(`~/${path}`)}`;
  const [near] = entriesMatching(scene.now, posix.join(scene.directory, path));
  return near ? `${looked}, not for ${code(`~/${near.path}`)}.` : `${looked}.`;
}

/** The text of the first file that fails a `content` check, if that file is the student's to read. */
export function wrongContent(check: CheckOf<"content">, whole: Scene): string | undefined {
  const [scene, [target]] = [onHostOf(check, whole), targetsOf(check.content, whole)];
  if (!target || target.secret || isOutside(target.path) || check.host) return undefined;
  const entry = entriesMatching(scene.now, target.path).find(({ path }) =>
    content({ ...target, path }, check, scene),
  );
  if (entry?.kind !== "file" || entry.size > MAX_TEXT_BYTES) return undefined;
  const [owner] = entry.owner ?? [STUDENT];
  return owner === STUDENT ? textOf(bytesOf(scene.now, entry)) : undefined;
}

function absent(target: Target, scene: Scene): Finding {
  const [entry] = entriesMatching(scene.now, target.path);
  if (!entry && !resolve(scene.now, target.path)) return undefined;
  return `${target.label(entry?.path)} should not be there.`;
}

function content(target: Target, rule: TextRule, scene: Scene): Finding {
  return eachMatch(target, "file", scene, (entry, label) => {
    if (entry.kind !== "file" || entry.size > MAX_TEXT_BYTES) return `${label} is far too large.`;
    const finding = judgeText(rule, textOf(bytesOf(scene.now, entry)), scene);
    return finding && `${label} ${finding}.`;
  });
}

function listing(target: Target, rule: TextRule, scene: Scene): Finding {
  return eachMatch(target, "directory", scene, (directory, label) => {
    const names = entriesUnder(scene.now, directory.path)
      .filter(({ path }) => posix.dirname(path) === directory.path)
      .map(({ path }) => posix.basename(path).replaceAll("\n", "\\n"));
    const unordered: TextRule = { ...rule, ignore: [...rule.ignore, "order"] };
    const finding = judgeText(unordered, names.join("\n"), scene);
    return finding && `The listing of ${label} ${finding}.`;
  });
}

function mode(target: Target, wanted: string, scene: Scene): Finding {
  return eachMatch(target, undefined, scene, (entry, label) => {
    const letters = [..."rwxrwxrwx"].map((bit, at) => (entry.mode & (0o400 >> at) ? bit : "-"));
    const right = /^\d/.test(wanted)
      ? entry.mode === Number.parseInt(wanted, 8)
      : letters.every((bit, at) => wanted[at] === "?" || wanted[at] === bit);
    return right ? undefined : `The permissions of ${label} are \`${letters.join("")}\`.`;
  });
}

function owner(target: Target, wanted: { user?: string; group?: string }, scene: Scene): Finding {
  const differs = (file: string, name: string | undefined, id: number): boolean =>
    name !== undefined && idOf(scene.now, file, render(name, scene.values)) !== id;
  return eachMatch(
    target,
    undefined,
    scene,
    ({ owner: [uid, gid] = [STUDENT, STUDENT] }, label) => {
      if (differs(PASSWD, wanted.user, uid)) return `${label} belongs to another user.`;
      return differs(GROUP, wanted.group, gid) ? `${label} belongs to another group.` : undefined;
    },
  );
}

function link(target: Target, to: string, scene: Scene): Finding {
  return eachMatch(target, "symlink", scene, (entry, label) => {
    const reached = resolve(scene.now, entry.path);
    if (!reached && !isOutside(to))
      return `${label} is a link that leads to nothing in the workspace.`;
    const right = reached && reached === resolve(scene.now, render(to, scene.values));
    return right ? undefined : `${label} leads to the wrong place.`;
  });
}

function unchanged(target: Target, scene: Scene): Finding {
  const originals = startingEntries(target, scene).flatMap((it) => subtreeOf(scene.start, it));
  return firstFinding(originals, (original) => {
    const entry = entryAt(scene.now, original.path);
    if (entry && sameContent(entry, original)) return undefined;
    return `${target.label(original.path)} ${entry ? "has been changed" : "is gone"}.`;
  });
}

function copy(target: Target, source: Target, scene: Scene): Finding {
  return firstFinding(startingEntries(source, scene), (top) => {
    const matched = top.path !== source.path;
    const destination = matched ? posix.join(target.path, posix.basename(top.path)) : target.path;
    return firstFinding(subtreeOf(scene.start, top), (original) => {
      const path = posix.join(destination, posix.relative(`/${top.path}`, `/${original.path}`));
      const entry = entryAt(scene.now, path);
      if (entry && sameContent(entry, original)) return undefined;
      const label = (source.secret ? source : target).label(path);
      if (entry) return `${label} does not hold what the original held.`;
      return missing(source.secret ? source : target, path, scene);
    });
  });
}

function startingEntries(target: Target, scene: Scene): ManifestEntry[] {
  const entries = entriesMatching(scene.start, target.path);
  if (entries.length > 0) return entries;
  throw brokenExercise(`A check names ${target.path}, which is not among the starting files.`);
}

function sameContent(a: ManifestEntry, b: ManifestEntry): boolean {
  const essence = (entry: ManifestEntry): string =>
    entry.kind === "file" ? entry.sha256 : entry.kind === "symlink" ? entry.target : "";
  return a.kind === b.kind && essence(a) === essence(b);
}
