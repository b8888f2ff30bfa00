import { posix } from "node:path";
import {
  type Environment,
  environment,
  environmentDefinition,
  environmentName,
  LabError,
  shippedEnvironment,
} from "@shellyard/protocol";
import { stringify } from "yaml";
import { z } from "zod";
import {
  COURSE_FILE,
  type Files,
  isClutter,
  MANIFEST,
  normalizeText,
  parentsOf,
  textOf,
} from "../files/files.ts";
import { EXERCISE_LIMITS } from "../files/limits.ts";
import { describeMistake, lineAt, MAX_MISTAKES, type Mistake } from "../files/mistake.ts";
import {
  ENVIRONMENT_SUFFIX,
  type FindEnvironment,
  findShipped,
} from "../schema/environment-lookup.ts";
import { explainIssues, type FieldPath } from "../schema/issues.ts";
import { parseYaml } from "../schema/located-yaml.ts";
import { environmentEntries } from "./in-course-file.ts";

export type FoundEnvironment = { name: string; file: string } & (
  | { ok: true; environment: Environment; lineOf(field: keyof Environment): number }
  | { ok: false; mistakes: Mistake[] }
);

const withName = (name: string) =>
  environmentDefinition
    .transform((fields): z.input<typeof environment> => ({ name, ...fields }))
    .pipe(environment);

const inCourseFile = z.object({ environments: environmentEntries });

export function mayDefineEnvironments(path: string): boolean {
  return path.endsWith(ENVIRONMENT_SUFFIX) || posix.basename(path) === COURSE_FILE;
}

/** The environment that a file is, or those that a course.yaml holds. */
export function environmentsIn(file: string, bytes: Uint8Array): FoundEnvironment[] {
  if (posix.basename(file) !== COURSE_FILE) return [parseEnvironment(file, bytes)];
  const source = sizeFault(bytes) ? "" : textOf(normalizeText(bytes));
  const located = parseYaml(file, source, inCourseFile);
  // `parseCourseFile` reports the mistakes of course.yaml as a whole, so they are not repeated
  // here.
  if ("mistakes" in located) return [];
  const { environments } = located.value;
  return Object.entries(environments).map(([name, fields]): FoundEnvironment => {
    const lineOf = (...path: FieldPath): number =>
      lineAt(source, located.offsetOf(["environments", name, ...path]));
    const parsed = withName(name).safeParse(fields);
    const badName = nameFault(name);
    if (parsed.success && !badName) {
      return { name, file, ok: true, environment: parsed.data, lineOf };
    }
    const issues = parsed.error?.issues.slice(0, MAX_MISTAKES) ?? [];
    const faults = badName
      ? [{ path: [name], cause: badName }]
      : explainIssues(issues, environments, [name]);
    const mistakes = faults.map(({ path, cause }) => ({
      file,
      line: lineOf(...path.slice(1)),
      cause,
    }));
    return { name, file, ok: false, mistakes };
  });
}

/** Parses every environment that is defined outside the exercises' own folders. */
export function findEnvironments(files: Files): FoundEnvironment[] {
  const isInExercise = (path: string): boolean =>
    files.has(MANIFEST) || parentsOf(path).some((folder) => files.has(`${folder}/${MANIFEST}`));
  const own = [...files]
    .filter(([path]) => mayDefineEnvironments(path) && !isClutter(path))
    .filter(([path]) => !isInExercise(path))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const most = EXERCISE_LIMITS.importEnvironments;
  if (own.length > most) {
    throw new LabError(
      "too_large",
      `An import may hold ${most} environments. Bring fewer at once.`,
    );
  }
  const found = own.flatMap(([path, bytes]) => environmentsIn(path, bytes));
  return found.map((one) => {
    const rival = found.find((other) => other.name === one.name && other !== one);
    if (!rival) return one;
    return refused(one, `${rival.file} has the same name. Remove or rename one of them.`);
  });
}

/** Looks among these first, nearest first, and then wherever `otherwise` does. */
export function findAmong(
  found: readonly FoundEnvironment[],
  otherwise: FindEnvironment = findShipped,
): FindEnvironment {
  return (name) => {
    const match = found.find((one) => one.name === name);
    if (!match) return otherwise(name);
    if (match.ok) return match.environment;
    const mistakes = match.mistakes.map(describeMistake).join(" ");
    return { fault: `The environment "${name}" cannot be used. ${mistakes}` };
  };
}

/** Reads one file. It does not throw on any input. */
export function parseEnvironment(file: string, bytes: Uint8Array): FoundEnvironment {
  const name = posix.basename(file).slice(0, -ENVIRONMENT_SUFFIX.length);
  const fault = file.endsWith(ENVIRONMENT_SUFFIX)
    ? (nameFault(name) ?? sizeFault(bytes))
    : `Its name must be the environment's, followed by ${ENVIRONMENT_SUFFIX}.`;
  if (fault) return refused({ name, file }, fault);

  const source = textOf(normalizeText(bytes));
  const located = parseYaml(file, source, withName(name));
  if ("mistakes" in located) return { name, file, ok: false, mistakes: located.mistakes };
  const lineOf = (field: string): number => lineAt(source, located.offsetOf([field]));
  return { name, file, ok: true, environment: located.value, lineOf };
}

/** An environment as the file that `parseEnvironment` reads. */
export function environmentFile({ name, ...fields }: Environment): [path: string, Uint8Array] {
  return [name + ENVIRONMENT_SUFFIX, Buffer.from(stringify(environmentDefinition.parse(fields)))];
}

function nameFault(name: string): string | undefined {
  if (shippedEnvironment(name))
    return `"${name}" is an environment that ships. Choose another name.`;
  const [issue] = environmentName.safeParse(name).error?.issues ?? [];
  return issue && `"${name}" cannot be the name of an environment. ${issue.message}`;
}

function sizeFault(bytes: Uint8Array): string | undefined {
  const most = EXERCISE_LIMITS.sourceBytes;
  return bytes.length > most ? `The file is larger than ${most / 1024} KiB.` : undefined;
}

function refused({ name, file }: { name: string; file: string }, cause: string): FoundEnvironment {
  return { name, file, ok: false, mistakes: [{ file, line: 1, cause }] };
}
