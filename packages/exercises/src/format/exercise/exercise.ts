import type { Environment } from "@shellyard/protocol";
import {
  type Files,
  hashFiles,
  MANIFEST,
  normalizeFiles,
  SOLUTION,
  textOf,
} from "../files/files.ts";
import { lineAt, MAX_MISTAKES, type Mistake } from "../files/mistake.ts";
import { reviewPage } from "../page/faults.ts";
import { inPageOrder, parsePage } from "../page/parse.ts";
import {
  chosenEnvironment,
  type FindEnvironment,
  findShipped,
} from "../schema/environment-lookup.ts";
import type { FieldFault } from "../schema/issues.ts";
import { parseYaml } from "../schema/located-yaml.ts";
import { machineFaults } from "../schema/machine-faults.ts";
import { isReading, placeholderFault, referenceFaults } from "../schema/references.ts";
import { type FrontMatter, frontMatter } from "../schema/schema.ts";
import { placeholdersIn } from "../schema/template.ts";
import { missingStep, type StepFinder, stepBefore, stepFaults } from "./steps.ts";

/** One version of an exercise, solution and checks included: never send it to a student. */
export interface Exercise extends Omit<FrontMatter, "environment" | "hosts"> {
  slug: string;
  /** Where it is done and checked, with its own hosts in place. */
  environment: Environment;
  /** False if the front matter leaves the environment to the default. */
  namesEnvironment: boolean;
  /** SHA-256 of `files` and of the earlier steps. Line endings and byte order marks do not count. */
  hash: string;
  /** Markdown, with its `{{placeholders}}` still in it. */
  instructions: string;
  /** Parsing these again gives the same exercise. */
  files: Files;
  /** 0 for a reading, and for practice. */
  weight: number;
  /** The exercise that it continues. Its variables are among this one's. */
  before?: Exercise;
  /** Mistakes that do not keep it from being used. */
  warnings: Mistake[];
}

export type Parsed =
  | { ok: true; exercise: Exercise }
  /** `missing` is the name of an earlier step that could not be found. */
  | { ok: false; mistakes: Mistake[]; missing?: string };

const SLUG = /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,79}$/u;
// The opening line stays in the YAML, where it is legal, so that line numbers agree.
const FRONT_MATTER = /^(\n*---[ \t]*\n(?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;

/** Reads an exercise from its files. It runs nothing, and does not throw on any input. */
export function parseExercise(
  slug: string,
  given: Files,
  find: FindEnvironment = findShipped,
  findStep: StepFinder = missingStep,
): Parsed {
  const { files, mistakes } = normalizeFiles(given);
  if (mistakes.length > 0) return { ok: false, mistakes };
  const refuse = (cause: string): Parsed => ({
    ok: false,
    mistakes: [{ file: MANIFEST, line: 1, cause }],
  });
  if (!isSlug(slug)) {
    return refuse('The name of an exercise is up to 80 letters, digits, ".", "_" and "-".');
  }
  const manifest = files.get(MANIFEST);
  if (!manifest) return refuse(`Every exercise needs an ${MANIFEST}.`);
  const source = textOf(manifest);
  const [head, yaml] = FRONT_MATTER.exec(source) ?? [];
  if (!head || !yaml) return refuse('The file must start with YAML between two "---" lines.');

  const located = parseYaml(MANIFEST, yaml, frontMatter);
  if ("mistakes" in located) return { ok: false, mistakes: located.mistakes };
  const { continues } = located.value;
  const before = continues === undefined ? undefined : stepBefore(slug, continues, findStep);
  if (before && "cause" in before) {
    const line = lineAt(source, located.offsetOf(["continues"]));
    const { cause, missing } = before;
    return { ok: false, mistakes: [{ file: MANIFEST, line, cause }], missing };
  }
  const variables = { ...located.value.variables, ...before?.variables };
  const spec = { ...located.value, variables };
  const body = source.slice(head.length);
  const instructions = body.trim();

  const note = (offset: number, cause: string | undefined): void => {
    if (cause && mistakes.length < MAX_MISTAKES) {
      mistakes.push({ file: MANIFEST, line: lineAt(source, offset), cause });
    }
  };
  const noteAll = (faults: FieldFault[]): void => {
    for (const { path, cause } of faults.slice(0, MAX_MISTAKES))
      note(located.offsetOf(path), cause);
  };
  noteAll(referenceFaults(spec, files));
  if (before) noteAll(stepFaults(located.value, files, before));
  for (const { name, offset } of placeholdersIn(body)) {
    note(head.length + offset, placeholderFault(spec, name, true));
  }
  if (!instructions && spec.questions.length === 0) {
    note(yaml.length, "Write the instructions below this line.");
  }
  if (spec.checks.length > 0 && !files.has(SOLUTION)) {
    mistakes.push({ file: SOLUTION, line: 1, cause: "The reference solution is missing." });
  }
  const place = placeOf(spec, find, before);
  if ("fault" in place) note(located.offsetOf(["environment"]), place.fault);
  else noteAll(machineFaults({ ...spec, ...place, files }));
  const firstLine = lineAt(source, source.length - body.trimStart().length);
  const page = parsePage(instructions);
  const { warnings, ...review } = reviewPage(spec, files, page, firstLine);
  mistakes.push(...review.mistakes);
  if (mistakes.length > 0 || "fault" in place) return { ok: false, mistakes };

  const hash = hashFiles(files, before?.hash);
  const weight = spec.weight ?? (isReading(spec) ? 0 : 1);
  const questions = inPageOrder(page, spec.questions);
  const read = { questions, slug, hash, instructions, files, weight, before, warnings };
  return { ok: true, exercise: { ...spec, ...place, ...read } };
}

/** A step stays in the environment of the step before, if that names one. */
function placeOf(
  spec: FrontMatter,
  find: FindEnvironment,
  before: Exercise | undefined,
): Pick<Exercise, "environment" | "namesEnvironment"> | { fault: string } {
  if (!before?.namesEnvironment) {
    const environment = chosenEnvironment(spec, find);
    if ("fault" in environment) return environment;
    return { environment, namesEnvironment: Boolean(spec.environment ?? spec.hosts) };
  }
  const { name } = before.environment;
  if ((spec.environment ?? name) !== name) {
    return { fault: `A project keeps one environment, and "${before.slug}" is in "${name}".` };
  }
  const place = placeOf({ ...spec, environment: name }, () => before.environment, undefined);
  if ("fault" in place) return place;
  // The earlier steps are set up and checked on the machines of the latest.
  const kept = place.environment.hosts.map((host) => host.name);
  const gone = before.environment.hosts.find((host) => !kept.includes(host.name));
  return gone ? { fault: `A project keeps its hosts, so list "${gone.name}" too.` } : place;
}

export function isSlug(name: string): boolean {
  return SLUG.test(name);
}

/** The text of one of the exercise's scripts; empty if it has none of that name. */
export function scriptOf(exercise: Exercise, path: string): string {
  return textOf(exercise.files.get(path) ?? new Uint8Array());
}
