import type { Environment } from "@shellyard/protocol";
import { chosenEnvironment, type FindEnvironment, findShipped } from "./environments/lookup.ts";
import { type Files, hashFiles, MANIFEST, normalizeFiles, SOLUTION, textOf } from "./files.ts";
import { parseYaml } from "./located-yaml.ts";
import { machineFaults } from "./machine-faults.ts";
import { lineAt, MAX_MISTAKES, type Mistake } from "./mistake.ts";
import { placeholderFault, referenceFaults } from "./references.ts";
import { type FrontMatter, frontMatter } from "./schema.ts";
import { placeholdersIn } from "./template.ts";

/** One version of an exercise, solution and checks included: never send it to a student. */
export interface Exercise extends Omit<FrontMatter, "environment" | "hosts"> {
  slug: string;
  /** Where it is done and checked, with its own hosts in place. */
  environment: Environment;
  /** False if the front matter leaves the environment to the default. */
  namesEnvironment: boolean;
  /** SHA-256 of `files`. Any edit changes it; line endings and byte order marks do not. */
  hash: string;
  /** Markdown, with its `{{placeholders}}` still in it. */
  instructions: string;
  /** Parsing these again gives the same exercise. */
  files: Files;
}

export type Parsed = { ok: true; exercise: Exercise } | { ok: false; mistakes: Mistake[] };

const SLUG = /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,79}$/u;
// The opening line stays in the YAML, where it is legal, so that line numbers agree.
const FRONT_MATTER = /^(\n*---[ \t]*\n(?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;

/** Reads an exercise from its files. It runs nothing, and does not throw on any input. */
export function parseExercise(
  slug: string,
  given: Files,
  find: FindEnvironment = findShipped,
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
  const spec = located.value;
  const instructions = source.slice(head.length).trim();

  const note = (offset: number, cause: string | undefined): void => {
    if (cause && mistakes.length < MAX_MISTAKES) {
      mistakes.push({ file: MANIFEST, line: lineAt(source, offset), cause });
    }
  };
  for (const { path, cause } of referenceFaults(spec, files).slice(0, MAX_MISTAKES)) {
    note(located.offsetOf(path), cause);
  }
  for (const { name, offset } of placeholdersIn(source.slice(head.length))) {
    note(head.length + offset, placeholderFault(spec, name, true));
  }
  if (!instructions) note(yaml.length, "Write the instructions below this line.");
  if (!files.has(SOLUTION)) {
    mistakes.push({ file: SOLUTION, line: 1, cause: "The reference solution is missing." });
  }
  const environment = chosenEnvironment(spec, find);
  if ("fault" in environment) note(located.offsetOf(["environment"]), environment.fault);
  if ("fault" in environment) return { ok: false, mistakes };
  const place = { environment, namesEnvironment: Boolean(spec.environment ?? spec.hosts) };
  for (const { path, cause } of machineFaults({ ...spec, ...place, files })) {
    note(located.offsetOf(path), cause);
  }
  if (mistakes.length > 0) return { ok: false, mistakes };
  const hash = hashFiles(files);
  return { ok: true, exercise: { ...spec, ...place, slug, hash, instructions, files } };
}

function isSlug(name: string): boolean {
  return SLUG.test(name);
}

/** The text of one of the exercise's scripts; empty if it has none of that name. */
export function scriptOf(exercise: Exercise, path: string): string {
  return textOf(exercise.files.get(path) ?? new Uint8Array());
}
