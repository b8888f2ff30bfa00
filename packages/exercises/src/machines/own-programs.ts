import { posix } from "node:path";
import type { SystemFiles } from "@shellyard/sandbox";
import { parentsOf } from "../format/files/files.ts";

/** Programs and libraries, and the settings that choose which of them are loaded. */
const CODE = [
  /^(usr|s?bin|lib[^/]*|opt\/shellyard)(\/|$)/,
  /^etc\/(ld\.so[^/]*|alternatives|nsswitch\.conf|python[^/]*|perl)(\/|$)/,
  /^etc\/(pam\.d|pam\.conf|security|environment|default\/locale|locale\.conf|sudo\.conf)(\/|$)/,
  /^etc\/(bash\.bashrc|shell-integration\.bash)$/,
];
/** As links, these would put other files at the paths above. */
const ABOVE_CODE = new Set(["etc", "etc/default", "opt"]);
const PROGRAM_DIRECTORY = /^usr\/((local\/)?s?bin|games)$/;
const DATA = /^usr\/(local\/)?(etc|share)\/(?!perl|python)/;

/**
 * A student's changes to a machine, with the programs and libraries that the exercise started with
 * put back, so that a check's commands cannot be replaced. Programs with new names are kept, since
 * a check runs one only on purpose.
 */
export function withOwnPrograms(student: SystemFiles, start: SystemFiles | undefined): SystemFiles {
  const started = (start?.manifest ?? []).filter(({ path }) => isCode(path));
  const taken = new Set([...student.replaced, ...student.shadowing]);
  const isAddition = (path: string): boolean =>
    !taken.has(path) && (PROGRAM_DIRECTORY.test(posix.dirname(path)) || DATA.test(path));

  const own = student.manifest.filter(({ path, kind }) =>
    isCode(path) ? isAddition(path) : kind === "directory" || !ABOVE_CODE.has(path),
  );
  // A directory comes with its mode, which an entry that only holds an addition must not lose.
  const above = new Set(own.flatMap(({ path }) => parentsOf(path)));
  const directories = student.manifest.filter(({ path }) => isCode(path) && above.has(path));
  const kept = [...directories, ...started.filter(({ path }) => !isAddition(path)), ...own];
  const entries = new Map(kept.map((entry) => [entry.path, entry]));
  const isReachable = (path: string): boolean =>
    parentsOf(path).every((parent) => (entries.get(parent)?.kind ?? "directory") === "directory");

  return {
    ...student,
    manifest: [...entries.values()]
      .filter(({ path }) => isReachable(path))
      // A hard link to a program would let the student overwrite it under another name.
      .map((entry) => (entry.kind === "file" ? { ...entry, hardLinkTo: undefined } : entry)),
    removed: [
      ...student.removed.filter((path) => !isCode(path) && !ABOVE_CODE.has(path)),
      ...(start?.removed ?? []).filter(isCode),
    ],
  };
}

function isCode(path: string): boolean {
  return CODE.some((pattern) => pattern.test(path));
}
