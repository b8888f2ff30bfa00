/** Up to this many may leave at once, however small the class. */
const FEW = 10;

export interface RosterReading {
  /** The students that the course has from this roster. */
  students: number;
  /** Those of them whom the roster no longer lists. */
  missing: number;
  hadEmptyPage: boolean;
}

/**
 * Why students who are missing from an LMS's roster should not be removed, or null if they should.
 * An LMS that is failing may answer with an empty or a short list, and report success.
 */
export function whyDistrustDrops({
  students,
  missing,
  hadEmptyPage,
}: RosterReading): string | null {
  if (hadEmptyPage) return "a page of the roster was empty";
  if (missing > 1 && missing === students) return "it lists none of the students";
  return missing > FEW && missing > students / 2 ? "it leaves out most of the students" : null;
}
