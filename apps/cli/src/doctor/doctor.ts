import { styleText } from "node:util";
import type { Finding } from "@shellyard/models";
import { readSettings, type Settings } from "@shellyard/protocol";
import { checkEngine } from "./engine-checks.ts";
import { checkAndFixModel } from "./model-checks.ts";
import { checkDisk, checkServices } from "./storage-checks.ts";

const COLOURS = { ok: "green", warning: "yellow", failed: "red" } as const;

/** Prints each finding as it is made. Unless `json` is set, a failed check exits 1. */
export async function doctor({ fix = false, json = false }): Promise<void> {
  for await (const finding of examine(readSettings(process.env), fix)) {
    console.log(json ? JSON.stringify(finding) : describe(finding));
    if (finding.status === "failed" && !json) process.exitCode = 1;
  }
}

async function* examine(settings: Settings, fix: boolean): AsyncGenerator<Finding> {
  yield* checkEngine(settings, { signal: new AbortController().signal, allowSudo: false });
  yield await checkDisk(settings);
  yield* checkServices(settings);
  yield* checkAndFixModel(settings, fix);
}

function describe({ check, status, message, fix, remedy }: Finding): string {
  const label = `${styleText(COLOURS[status], status.padEnd(8))}${check.padEnd(10)}`;
  const advice = [fix, remedy && "`shellyard doctor --fix` can do that."].filter(Boolean).join(" ");
  return advice ? `${label}${message}\n${" ".repeat(18)}${advice}` : `${label}${message}`;
}
