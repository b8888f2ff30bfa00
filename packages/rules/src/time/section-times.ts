// Which times a section has, and what a change of section may do to a student's clock.
import { type Clock, deadlineOf, type TimeTerms } from "./sitting.ts";

interface Times {
  opensAt: Date | null;
  dueAt: Date | null;
}

/** Names that differ only in case or spacing are one section's. */
export function sectionKey(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** Whether a section would be due before it opens. A time that it lacks is the class's. */
export function isDueBeforeOpening(section: Times, ofClass: Times): boolean {
  const opensAt = section.opensAt ?? ofClass.opensAt;
  const dueAt = section.dueAt ?? ofClass.dueAt;
  return opensAt !== null && dueAt !== null && dueAt <= opensAt;
}

/**
 * What a new section's times would do to a clock that has started. Neither may happen: a sitting
 * that is `cut` short would lose work, and one that is over must not be `rewritten`.
 */
export function effectOnSitting(
  terms: TimeTerms & { opensAt: Date | null },
  clock: Clock & { endsAt: Date | null },
  now: Date,
): "none" | "cut" | "rewritten" {
  const before = clock.endsAt?.getTime() ?? Infinity;
  const after = deadlineOf(terms, clock)?.getTime() ?? Infinity;
  if (before <= now.getTime()) return after === before ? "none" : "rewritten";
  return after < before || (terms.opensAt !== null && terms.opensAt > now) ? "cut" : "none";
}
