import { isDeepStrictEqual } from "node:util";
import type { Files } from "../files/files.ts";
import { EXERCISE_LIMITS } from "../files/limits.ts";
import { type FieldFault, fault } from "../schema/issues.ts";
import { rootSetups } from "../schema/machine-faults.ts";
import type { FrontMatter } from "../schema/schema.ts";
import type { Exercise } from "./exercise.ts";

/** Finds the exercise that another continues, or says why it cannot be had. */
export type StepFinder = (slug: string) => Exercise | { cause: string; missing?: string };

export function missingStep(slug: string): { cause: string; missing: string } {
  const advice = "Check the name, and keep the steps of a project together.";
  return {
    cause: `It continues "${slug}", which was not found, or has mistakes. ${advice}`,
    missing: slug,
  };
}

export function circleOf(slugs: string[]): { cause: string } {
  return { cause: `The steps go round in a circle: ${slugs.join(" continues ")}.` };
}

/** An exercise and the steps before it, the latest first. */
export function stepsOf(exercise: Exercise): Exercise[] {
  return exercise.before ? [exercise, ...stepsOf(exercise.before)] : [exercise];
}

/** The slugs of the earlier steps whose solutions a step's reference state holds. */
export function earlierTasksOf({ before }: Exercise): string[] {
  const earlier = before ? stepsOf(before) : [];
  return earlier.filter(({ checks }) => checks.length > 0).map(({ slug }) => slug);
}

/** What keeps an exercise from following another. */
export function stepFaults(spec: FrontMatter, files: Files, before: Exercise): FieldFault[] {
  const { projectSteps, projectBytes, importFiles } = EXERCISE_LIMITS;
  const folders = [files, ...stepsOf(before).map((step) => step.files)];
  const contents = folders.flatMap((folder) => [...folder.values()]);
  const bytes = contents.reduce((sum, { length }) => sum + length, 0);
  if (folders.length > projectSteps || bytes > projectBytes || contents.length > importFiles) {
    const limit = `${projectSteps} steps or ${projectBytes / 2 ** 20} MiB, or of ${importFiles} files`;
    return [fault(["continues"], `would make a project of more than ${limit}`)];
  }
  const [asRoot] = rootSetups({ ...spec, files, namesEnvironment: before.namesEnvironment });
  if (asRoot) {
    const advice = "Move it to the first step that names the environment";
    return [
      fault(
        ["continues"],
        `keeps the student's machines, which ${asRoot.file} cannot set up. ${advice}`,
      ),
    ];
  }
  return Object.entries(spec.variables)
    .filter(([name]) => Object.hasOwn(before.variables, name))
    .filter(([name, variable]) => !isDeepStrictEqual(variable, before.variables[name]))
    .map(([name]) =>
      fault(["variables", name], `has its value from "${before.slug}", so it cannot differ here`),
    );
}

/** The step that an exercise names, unless that would lead back to the exercise. */
export function stepBefore(
  slug: string,
  name: string,
  findStep: StepFinder,
): ReturnType<StepFinder> {
  const before = name === slug ? circleOf([slug, slug]) : findStep(name);
  if ("cause" in before) return before;
  const names = stepsOf(before).map((step) => step.slug);
  return names.includes(slug)
    ? circleOf([slug, ...names.slice(0, names.indexOf(slug) + 1)])
    : before;
}
