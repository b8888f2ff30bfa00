import { isDeepStrictEqual } from "node:util";
import { listOwnEnvironments } from "@shellyard/db";
import {
  COURSE_FILE,
  type CourseFile,
  type FoundEnvironment,
  findEnvironments,
  normalizeText,
  textOf,
} from "@shellyard/exercises/format";
import { type Environment, environmentDefinition, environmentKey } from "@shellyard/protocol";
import { NAMES } from "../contents/shared-values.ts";
import { type Pull, write } from "./context.ts";
import { type Data, shouldPull } from "./decide.ts";
import { rewrite } from "./yaml-files.ts";

/** Writes the environments that have files of their own, and returns those of course.yaml. */
export async function pullEnvironments(pull: Pull, file: CourseFile): Promise<Data> {
  const { tx, course, folder, record, shared, report } = pull;
  const own = (await listOwnEnvironments(tx, course.id)).map(({ saved }) => saved);
  const inline: Data = { ...Object(file.data.environments) };
  const local = findEnvironments(new Map(folder.files).set(COURSE_FILE, Buffer.from(file.source)));
  const remembered = findEnvironments(
    new Map(Object.entries(record.sources).map(([path, text]) => [path, Buffer.from(text)])),
  );

  for (const environment of own) {
    const { name } = environment;
    const found = local.find((it) => it.name === name);
    if (found && !shouldReplace(pull, found, environment)) continue;
    shared.pulled(NAMES.environment(name), environmentKey(environment));
    const place = found ?? remembered.find((it) => it.name === name);
    if (!place || place.file === COURSE_FILE) {
      inline[name] = definitionOf(environment);
      continue;
    }
    const bytes = folder.files.get(place.file) ?? Buffer.from(record.sources[place.file] ?? "");
    if (place.ok && environmentKey(place.environment) === environmentKey(environment)) {
      write(pull, place.file, bytes);
    } else {
      const source = place.ok ? textOf(normalizeText(bytes)) : "";
      rewrite(pull, place.file, source, definitionOf(environment));
    }
  }

  for (const { name, file: path } of local) {
    if (own.some((it) => it.name === name)) continue;
    const cause = `The environment "${name}" is not in the lab. It stays here.`;
    if (folder.files.has(path)) report.notes.push({ file: path, line: 1, cause });
    else delete inline[name];
  }
  return inline;
}

function shouldReplace(pull: Pull, found: FoundEnvironment, environment: Environment): boolean {
  const overwrite = pull.overwrite || !pull.folder.files.has(found.file);
  if (!found.ok) {
    if (!overwrite) pull.report.mistakes.push(...found.mistakes);
    return overwrite;
  }
  return shouldPull({ ...pull, overwrite }, NAMES.environment(found.name), {
    folder: environmentKey(found.environment),
    lab: environmentKey(environment),
    words: `The environment "${found.name}"`,
    at: (cause) => ({ file: found.file, line: found.lineOf("name"), cause }),
  });
}

/** Only the fields that differ from their defaults. */
function definitionOf({ name: _name, ...fields }: Environment): Data {
  const usual: Data = environmentDefinition.parse({});
  return Object.fromEntries(
    Object.entries(environmentDefinition.parse(fields)).filter(
      ([field, value]) => !isDeepStrictEqual(value, usual[field]),
    ),
  );
}
