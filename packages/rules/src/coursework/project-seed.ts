interface Step {
  slug: string;
  /** The steps before it, the nearest first. */
  earlierSteps: string[];
}

export interface StartedStep extends Step {
  seed: string;
}

/**
 * The seed that a student's new exercise shares with the rest of its project: that of the nearest
 * step before it, or else of any other step. An exercise that is set a second time does not get its
 * old seed back by way of a later step. Of equals, the first in `begun` is taken.
 */
export function seedToContinue(step: Step, begun: readonly StartedStep[]): string | undefined {
  const [nearest] = step.earlierSteps.flatMap((name) => begun.filter(({ slug }) => slug === name));
  if (nearest) return nearest.seed;
  const used = begun.filter(({ slug }) => slug === step.slug).map(({ seed }) => seed);
  return begun.find((other) => firstOf(other) === firstOf(step) && !used.includes(other.seed))
    ?.seed;
}

function firstOf({ slug, earlierSteps }: Step): string {
  return earlierSteps.at(-1) ?? slug;
}
