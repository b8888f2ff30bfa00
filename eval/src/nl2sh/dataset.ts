import { glob, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { z } from "zod";
import { readJson } from "../shared/json-file.ts";

/** The files and variables that a group of tasks starts with. */
export interface Machine {
  /** The set-up script stays in `/` under this name, and many tasks read it. */
  scriptName: string;
  script: string;
  variables: Record<string, string>;
}

export interface Problem {
  id: string;
  group: string;
  query: string;
  references: string[];
  machine: Machine;
}

const Entries = z.array(
  z.object({ query: z.string().min(1), gold: z.string().min(1), gold2: z.string().nullish() }),
);

/** Reads a checkout of InterCode-ALFA, its installed package, or the folder that holds that. */
export async function readProblems(checkout: string): Promise<Problem[]> {
  const pattern = "{src/icalfa/,icalfa/,}assets/datasets/nl2bash_fs_+([0-9]).json";
  const files = await Array.fromAsync(glob(pattern, { cwd: checkout }));
  files.sort(new Intl.Collator("en", { numeric: true }).compare);
  const problems: Problem[] = [];
  for (const file of files) {
    const number = basename(file).replace(/^nl2bash_fs_|\.json$/g, "");
    const machine = await readMachine(join(checkout, file, "../../docker"), number);
    const entries = await readJson(join(checkout, file), Entries);
    for (const [index, { query, gold, gold2 }] of entries.entries()) {
      const references = [...new Set([gold, gold2 || gold])];
      problems.push({
        id: `fs${number}-${index}`,
        group: `fs${number}`,
        query,
        references,
        machine,
      });
    }
  }
  if (problems.length === 0) {
    throw new Error(
      `${checkout} has no tasks in assets/datasets. Give the root of an InterCode-ALFA checkout, or the folder of the icalfa package.`,
    );
  }
  return problems;
}

async function readMachine(folder: string, number: string): Promise<Machine> {
  const scriptName = `setup_nl2b_fs_${number}.sh`;
  const script = await readFile(join(folder, scriptName), "utf8").catch(() => {
    throw new Error(`The set-up script ${join(folder, scriptName)} cannot be read.`);
  });
  const recipe = await readFile(join(folder, `nl2bash${number}.Dockerfile`), "utf8").catch(
    () => "",
  );
  const settings = [...recipe.matchAll(/^ENV +(\w+)[= ]"?(.*?)"?\s*$/gm)];
  const variables = Object.fromEntries(settings.map(([, name, value]) => [name, value]));
  // Git on Windows checks scripts out with line ends that bash cannot read.
  return { scriptName, script: script.replaceAll("\r\n", "\n"), variables };
}
