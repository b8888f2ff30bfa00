import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { Benchmark } from "./benchmark.ts";

const PROGRAM = fileURLToPath(new URL("dashboard/main.ts", import.meta.url));
const STUDENTS = 500;
const FEWEST_STUDENTS = 100;

/** The dashboard's views on a large course. Its program prints a table of its own. */
export const dashboard: Benchmark = async ({ sized, cleanUp }) => {
  const students = Math.max(FEWEST_STUDENTS, sized(STUDENTS));
  const child = spawn(process.execPath, [PROGRAM, `${students}`], {
    stdio: ["ignore", process.stderr, "inherit"],
  });
  cleanUp.defer(() => void child.kill());
  const [code] = await once(child, "exit");
  if (code !== 0) throw new Error(`${PROGRAM} exited with ${code}.`);
  return { figures: [{ name: "Students", unit: "", value: students }], targets: [] };
};
