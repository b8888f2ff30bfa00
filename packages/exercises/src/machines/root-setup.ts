import { readFileSync } from "node:fs";
import type { Boot, Sandbox } from "@shellyard/sandbox";
import { brokenExercise } from "../errors.ts";
import { drawNumber } from "../format/draw.ts";
import type { Exercise } from "../format/exercise.ts";
import { rootSetups } from "../format/machine-faults.ts";
import type { Values } from "../format/template.ts";
import { type Records, runSetupScript } from "../shell/setup-script.ts";
import type { Tree } from "../tree.ts";
import { systemPathsIn } from "./named-paths.ts";
import { machineIn } from "./observe.ts";
import type { Originals } from "./view.ts";

const LIBRARY = readFileSync(new URL("../shell/root-setup.bash", import.meta.url), "utf8");

/** Runs root.sh and hosts/*.sh. Each knows the variables, and the keys that were recorded before it. */
export async function setUpAsRoot(
  sandbox: Sandbox,
  exercise: Exercise,
  { variables, seed, round }: { variables: Values; seed: string; round: number },
  earlier: Records,
): Promise<{ keys: Records; boots: Map<string, Boot> }> {
  const keys = [...earlier];
  const boots = new Map<string, Boot>();
  for (const { host, file } of rootSetups(exercise)) {
    const records = await runSetupScript(machineIn(sandbox, host), exercise, file, {
      state: drawNumber(seed, exercise.slug, round, file),
      values: new Map([...variables, ...keys]),
      before: LIBRARY,
      request: { user: "root", keepBackground: true },
    });
    keys.push(...records.filter(([name]) => !name.startsWith("!")));
    const boot = bootOf(records);
    if (boot.services.size > 0 || boot.commands.length > 0) boots.set(host, boot);
  }
  return { keys, boots };
}

/** As shell/root-setup.bash records it. The last word on a service stands. */
function bootOf(records: Records): Boot {
  const services = new Map<string, boolean>();
  for (const [kind, name] of records) {
    if (kind === "!running" || kind === "!stopped") services.set(name, kind === "!running");
  }
  return {
    services,
    commands: records.flatMap(([kind, text]) => (kind === "!command" ? text : [])),
  };
}

/** The files that checks name and that the set-up has left as the image has them. */
export async function readOriginals(
  sandbox: Sandbox,
  { checks }: Exercise,
  values: Values,
  { systems = [] }: Tree,
): Promise<Originals> {
  const originals = new Map<string, Tree>();
  for (const [host, patterns] of systemPathsIn(checks, values)) {
    const { manifest, blobs, skipped } = await machineIn(sandbox, host).system.find(patterns);
    if (skipped[0])
      throw brokenExercise(`The checks name too much to read, such as /${skipped[0]}.`);
    const changed = new Set(
      systems.find((it) => it.host === host)?.manifest.map(({ path }) => path),
    );
    originals.set(host, { manifest: manifest.filter(({ path }) => !changed.has(path)), blobs });
  }
  return originals;
}
