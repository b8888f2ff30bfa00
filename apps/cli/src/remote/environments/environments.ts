import { describeMistake, EXERCISE_LIMITS, parseEnvironment } from "@shellyard/exercises/format";
import { currentLab, read } from "../api/client.ts";
import { openCourse } from "../api/course.ts";
import { readUpload } from "../shared/files.ts";
import type { CourseFlags } from "../shared/flags.ts";
import { printResult } from "../terminal/output.ts";
import { printList } from "../terminal/table.ts";
import type { CeilingFlags } from "./command.ts";

export async function list(flags: CourseFlags): Promise<void> {
  const { routes, param } = await openCourse(flags);
  const { items } = await read(routes.environments.$get({ param }));
  const forPractice = items.find(({ practice }) => practice)?.name ?? "base";
  printList(flags, items, {
    empty: "There are no environments.",
    columns: [
      ["NAME", ({ name }) => (name === forPractice ? `${name} (free practice)` : name)],
      ["STATE", ({ state }) => state],
      ["MEMORY", ({ definition }) => `${definition.memoryMiB} MiB`],
      ["HOSTS", ({ definition }) => definition.hosts.map(({ name }) => name).join(" ")],
      ["PACKAGES", ({ definition }) => definition.packages.join(" ")],
    ],
  });
}

export async function use(name: string, flags: CourseFlags): Promise<void> {
  const { routes, param } = await openCourse(flags);
  const chosen = await read(routes.environment.$put({ param, json: { name } }));
  printResult(flags, chosen, `Free practice is in ${name}, from each student's next sandbox.`);
}

export async function save(file: string, flags: CourseFlags): Promise<void> {
  const found = parseEnvironment(file, await readUpload(file, EXERCISE_LIMITS.exerciseBytes));
  if (!found.ok) throw new Error(found.mistakes.map(describeMistake).join("\n"));
  const { name, ...json } = found.environment;
  const { one, param } = await openEnvironment(name, flags);
  const saved = await read(one.$put({ param, json }));
  printResult(
    flags,
    saved,
    `Saved ${name}. See its build with \`shellyard environments log ${name}\`.`,
  );
}

export async function log(name: string, flags: CourseFlags): Promise<void> {
  const { one, param } = await openEnvironment(name, flags);
  const { items } = await read(one.builds.$get({ param }));
  if (items.length === 0 && !flags.json) console.log("No worker has begun to build it.");
  for (const build of items) {
    const { worker, state, log, error } = build;
    printResult(flags, build, `${log}On ${worker}: ${state}. ${error ?? ""}`.trimEnd());
  }
}

export async function remove(name: string, flags: CourseFlags): Promise<void> {
  const { one, param } = await openEnvironment(name, flags);
  await one.$delete({ param });
  printResult(flags, { name }, `Removed ${name}.`);
}

export async function ceiling({ memory, disk, ...flags }: CeilingFlags): Promise<void> {
  const routes = (await currentLab()).api["environment-ceiling"];
  const before = await read(routes.$get());
  const json = { memoryMiB: memory ?? before.memoryMiB, diskMiB: disk ?? before.diskMiB };
  if (memory !== undefined || disk !== undefined) await routes.$put({ json });
  const words = `A machine may have ${json.memoryMiB} MiB of memory and ${json.diskMiB} MiB of disk.`;
  printResult(flags, json, words);
}

async function openEnvironment(name: string, flags: CourseFlags) {
  const { routes, param } = await openCourse(flags);
  return { one: routes.environments[":name"], param: { ...param, name: encodeURIComponent(name) } };
}
