import { readFileSync } from "node:fs";
import type { Boot, Sandbox } from "@shellyard/sandbox";
import type { Exercise } from "../format/exercise/exercise.ts";
import { rootSetups } from "../format/schema/machine-faults.ts";
import type { Values } from "../format/schema/template.ts";
import { drawNumber } from "../format/variants/draw.ts";
import { brokenExercise } from "../shared/errors.ts";
import type { Tree } from "../shared/tree.ts";
import { type Records, runSetupScript } from "../shell/setup-script.ts";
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

/**
 * Parses what shell/root-setup.bash records. If a service is listed twice, the last entry counts.
 */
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

/** The files of each machine's image that checks name. New ones are left out: snapshots hold those. */
export async function readOriginals(
  sandbox: Sandbox,
  { checks }: Exercise,
  values: Values,
): Promise<Originals> {
  const originals = new Map<string, Tree>();
  for (const [host, patterns] of systemPathsIn(checks, values)) {
    const { system, isWritable } = machineIn(sandbox, host);
    const { manifest, blobs, skipped } = await system.find(patterns);
    const [tooMuch] = skipped;
    if (tooMuch) throw brokenExercise(`The checks name too much to read, such as /${tooMuch}.`);
    const changes = isWritable ? (await system.changes({ has: () => true })).files : undefined;
    const changed = new Set(changes?.manifest.map(({ path }) => path));
    const added = changed.difference(new Set(changes?.replaced));
    originals.set(host, { manifest: manifest.filter(({ path }) => !added.has(path)), blobs });
  }
  return originals;
}
