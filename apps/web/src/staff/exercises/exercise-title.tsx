import type { ReactNode } from "react";
import { useLibrary } from "./queries.ts";

/** Where some work was done. An exercise that the course no longer has goes by its slug. */
export function ExerciseTitle({ slug }: { slug: string | null }): ReactNode {
  const { data: library } = useLibrary();
  return library?.find((exercise) => exercise.slug === slug)?.title ?? slug ?? "Free practice";
}
