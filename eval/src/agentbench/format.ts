import { readdir, readFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { z } from "zod";
import { TrialError } from "../run/task.ts";
import { readJson } from "../shared/json-file.ts";

const Script = z.union([
  z.string().transform((code) => ({ code, language: "bash" as const })),
  z.object({ code: z.string(), language: z.enum(["bash", "python"]).default("bash") }),
  z.object({ file: z.string(), language: z.enum(["bash", "python"]).default("bash") }),
]);
export type Script = z.infer<typeof Script>;

const listOf = <T>(item: z.ZodType<T>) => z.union([z.array(item), item.transform((one) => [one])]);

const Problem = z.object({
  description: z.string(),
  // One published task has a stray array here.
  create: z
    .union([
      z.array(z.unknown()).transform(() => undefined),
      z.object({ init: listOf(Script).optional() }),
    ])
    .optional(),
  start: Script.optional(),
  example: Script.optional().catch(undefined),
  evaluation: z
    .object({
      match: z
        .union([
          z.string().transform((answer) => ({ answer })),
          z.object({ answer: z.string() }),
          z.object({ regex: z.string() }),
        ])
        .optional(),
      /** `null` stands for the example. */
      check: listOf(Script.nullable()).optional(),
      example: Script.optional(),
    })
    .refine(({ match, check }) => match ?? check?.length, "needs a match or a check"),
});

/** One task in AgentBench's format, with the folder in which its script files are. */
export type Problem = z.infer<typeof Problem> & { scripts: string };

/** The tasks of `FOLDER/<number>/*.json`, by byte order of the paths and then position in the file. */
export async function readProblems(folder: string, scriptsFolder: string): Promise<Problem[]> {
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  const problems: Problem[] = [];
  for (const name of names.filter((path) => /^\d+\/[^/]+\.json$/.test(path)).sort()) {
    const many = z.preprocess(
      (value) => (Array.isArray(value) ? value : [value]),
      z.array(Problem),
    );
    const scripts = join(scriptsFolder, name.slice(0, name.indexOf("/")));
    problems.push(
      ...(await readJson(join(folder, name), many)).map((problem) => ({ ...problem, scripts })),
    );
  }
  return problems;
}

export async function codeOf(script: Script, { scripts }: Problem): Promise<string> {
  if ("code" in script) return script.code;
  const path = resolve(scripts, script.file);
  if (relative(resolve(scripts, ".."), path).startsWith("..")) {
    throw new TrialError("task", `Its script ${script.file} is outside the scripts folder.`);
  }
  return readFile(path, "utf8").catch(() => {
    throw new TrialError("task", `Its script ${script.file} is not in the checkout.`);
  });
}
