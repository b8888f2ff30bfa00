// `npm run faults`: injects faults into a loaded lab of its own, and exits 1 if an invariant breaks.
import { createWriteStream } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { note } from "../../apps/cli/src/host/progress.ts";
import { reportError } from "../../apps/cli/src/host/report-error.ts";
import { stopSignal } from "../../apps/cli/src/host/stop-signal.ts";
import { PROMISED } from "./checks/invariants.ts";
import type { RunRecord } from "./checks/record.ts";
import { startLab } from "./lab/lab.ts";
import { report } from "./report.ts";
import { placesFor, runFaults } from "./run.ts";

const RECORD = "record.json";
const HELP = `Usage: npm run faults -- [options]

  --seed S         chooses the faults, their order and their targets (1)
  --count N        how many faults, up to 1000 (40)
  --students N     how many students work meanwhile, up to 100 (6)
  --out FOLDER     keep the run's record and the lab's log there
  --report FOLDER  run nothing, and report on an earlier run; repeat it to sum several`;

process.exitCode = await main().catch(reportError);

async function main(): Promise<number> {
  const { values } = parseArgs({
    options: {
      seed: { type: "string", default: "1" },
      count: { type: "string", default: "40" },
      students: { type: "string", default: "6" },
      out: { type: "string" },
      report: { type: "string", multiple: true },
      help: { type: "boolean" },
    },
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const size = {
    count: whole("--count", values.count, 1_000),
    students: whole("--students", values.students, 100),
  };
  const runs = values.report?.map(read) ?? [run({ seed: values.seed, ...size }, values.out)];
  const { text, passed } = report(await Promise.all(runs));
  console.log(text);
  return passed ? 0 : 1;
}

async function run(
  options: { seed: string; count: number; students: number },
  out: string | undefined,
): Promise<RunRecord> {
  const signal = stopSignal();
  if (out) await mkdir(out, { recursive: true });
  const log = out ? createWriteStream(join(out, "lab.log")) : undefined;
  note("Starting a lab…");
  await using lab = await startLab({
    // Either worker has room for the whole class.
    capacity: placesFor(options.students),
    launch: { signal, allowSudo: false },
    onOutput: (text) => log?.write(text),
  });
  let injected = 0;
  const record = await runFaults(lab, {
    ...options,
    signal,
    timeoutSeconds: PROMISED.patience,
    onFault: ({ kind }, seconds) =>
      note(`${++injected}/${options.count} ${kind}, ${seconds.toFixed(1)} s`),
  });
  if (out) await writeFile(join(out, RECORD), JSON.stringify(record));
  return record;
}

async function read(folder: string): Promise<RunRecord> {
  return JSON.parse(await readFile(join(folder, RECORD), "utf8"));
}

function whole(flag: string, text: string, most: number): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw new Error(`${flag} must be a whole number from 1 to ${most}.`);
}
