import { listOwnEnvironments } from "@shellyard/db";
import {
  type FindEnvironment,
  findAmong,
  findEnvironments,
  findOwn,
} from "@shellyard/exercises/format";
import { environmentKey } from "@shellyard/protocol";
import { importOne } from "../../environments/saving.ts";
import { listEnvironments } from "../../environments/views.ts";
import { NAMES } from "../contents/shared-values.ts";
import type { Push } from "./context.ts";
import { shouldPush } from "./decide.ts";

/** Saves the folder's environments, and returns what the names in its exercises stand for. */
export async function pushEnvironments(push: Push): Promise<FindEnvironment> {
  const { tx, course, user, shared, report } = push;
  const saved = async () => (await listOwnEnvironments(tx, course.id)).map((own) => own.saved);
  const before = await saved();
  const all = findEnvironments(push.folder.files);
  const refused = all.filter(({ ok }) => !ok);
  const sound = all.filter((found) => found.ok);

  for (const found of sound) {
    const { name, file } = found;
    const had = before.find((other) => other.name === name);
    const folder = environmentKey(found.environment);
    const words = `The environment "${name}" was changed in the lab`;
    const at = (cause: string) => ({ file, line: found.lineOf("name"), cause });
    const sharedAs = NAMES.environment(name);
    if (had && !shouldPush(push, sharedAs, { folder, lab: environmentKey(had), words, at }))
      continue;
    const imported = await importOne(tx, { courseId: course.id, user }, found);
    if (!imported.ok) refused.push(imported);
    else {
      shared.pushed(sharedAs, folder);
      const outcome = had ? "changed" : "new";
      report.changes.push({ kind: "environment", name, outcome, details: [] });
    }
  }
  report.mistakes.push(...refused.flatMap((found) => (found.ok ? [] : found.mistakes)));

  for (const { name, state, error } of await listEnvironments(tx, course.id)) {
    const found = sound.find((other) => other.name === name);
    if (!found) continue;
    if (state === "waiting" || state === "building") report.pending.environments.push(name);
    if (state !== "failed") continue;
    const cause = `The environment "${name}" could not be built. ${error ?? ""}`.trim();
    report.mistakes.push({ file: found.file, line: found.lineOf("name"), cause });
  }
  return findAmong(refused, findOwn(await saved()));
}
