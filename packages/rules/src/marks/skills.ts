/** One time that a student solved an exercise, in an assignment or in practice. */
export interface Pass {
  exercise: string;
  skills: string[];
  at: Date;
  helped: boolean;
}

const DAY_MS = 86_400_000;
const REVIEW_AFTER_DAYS = 14;
const MOST_TO_REVIEW = 3;

export function wasHelped(effort: { hintsUsed: number; tutorMessages: number }): boolean {
  return effort.hintsUsed > 0 || effort.tutorMessages > 0;
}

/**
 * A student's latest pass of each skill decides how well they know it. Returns those passes, newest
 * first, with the skills that each decides.
 */
export function standingOfSkills<Each extends Pass>(passes: Each[]): Each[] {
  const newestFirst = passes.toSorted((a, b) => b.at.getTime() - a.at.getTime());
  const latestWith = (skill: string) => newestFirst.find(({ skills }) => skills.includes(skill));
  return newestFirst
    .map((pass) => ({
      ...pass,
      skills: [...new Set(pass.skills)].filter((skill) => latestWith(skill) === pass),
    }))
    .filter(({ skills }) => skills.length > 0);
}

/** What to practise next: what took help, and then what was done long ago. The oldest of each first. */
export function reviewNext<Each extends Pass>(standing: Each[], now: Date): Each[] {
  const isLongAgo = (at: Date): boolean =>
    now.getTime() - at.getTime() >= REVIEW_AFTER_DAYS * DAY_MS;
  return standing
    .filter(({ helped, at }) => helped || isLongAgo(at))
    .toSorted((a, b) => Number(b.helped) - Number(a.helped) || a.at.getTime() - b.at.getTime())
    .slice(0, MOST_TO_REVIEW);
}
