import { diffManifests, type Manifest, type ManifestEntry } from "@shellyard/sandbox";
import { type Reach, reaching } from "./reach.ts";

export interface TutorsPart {
  /** What the tutor changed, or may have. */
  paths: string[];
  /** Those of them that may hold the student's work too. */
  unsure: string[];
}

/**
 * Picks the tutor's part out of all that changed while its command ran. Both write as one user, so
 * this goes by what each could reach. `student` is undefined if nothing of theirs ran at all.
 */
export function tutorsPart(
  before: Manifest,
  after: Manifest,
  reach: { tutor: Reach; student: Reach | undefined },
): TutorsPart {
  const changed = diffManifests(before, after).map(({ path }) => path);
  if (!reach.student) return { paths: changed, unsure: [] };

  const [byTutor, byStudent] = [reaching(reach.tutor), reaching(reach.student)];
  const [was, is] = [contentsOf(before), contentsOf(after)];
  const hasNewContent = (path: string): boolean => is.has(path) && is.get(path) !== was.get(path);
  const isSure = (path: string): boolean => {
    if (byStudent(path) === "no") return byTutor(path) !== "no";
    // Undoing a deletion, a change of mode or an empty directory overwrites nothing.
    return byStudent(path) === "maybe" && byTutor(path) === "named" && !hasNewContent(path);
  };
  const paths = changed.filter((path) => byTutor(path) !== "no" || byStudent(path) === "no");
  return { paths, unsure: paths.filter((path) => !isSure(path)) };
}

function contentsOf(manifest: Manifest): Map<string, string> {
  const content = (entry: ManifestEntry): [string, string][] => {
    if (entry.kind === "file") return [[entry.path, entry.sha256]];
    return entry.kind === "symlink" ? [[entry.path, entry.target]] : [];
  };
  return new Map(manifest.flatMap(content));
}
