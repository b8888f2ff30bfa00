import {
  checkModel,
  type DownloadProgress,
  downloadModel,
  type Finding,
  startOllama,
} from "@shellyard/models";
import type { Settings } from "@shellyard/protocol";
import { note } from "../host/progress.ts";
import { findModelSettings } from "./model-settings.ts";

const BAR_WIDTH = 30;

/** Checks the model. With `fix`, each remedy is tried once, and the checks begin again. */
export async function* checkAndFixModel(settings: Settings, fix: boolean): AsyncGenerator<Finding> {
  const { model, findings: known } = await findModelSettings(settings);
  yield* known;
  const remedies = {
    start: async () => note(`Started Ollama as process ${(await startOllama(model.baseUrl)).pid}.`),
    download: () => showDownload(model.model, downloadModel(model)),
  };
  const untried = new Set(fix ? Object.keys(remedies) : []);

  for (;;) {
    const findings = await Array.fromAsync(checkModel(model));
    const remedy = findings.at(-1)?.remedy;
    if (!remedy || !untried.delete(remedy)) return yield* findings;
    try {
      await remedies[remedy]();
    } catch (error) {
      yield* findings.slice(0, -1);
      const check = remedy === "start" ? "server" : "model";
      return yield { check, status: "failed", message: (error as Error).message };
    }
  }
}

async function showDownload(name: string, steps: AsyncIterable<DownloadProgress>): Promise<void> {
  const { isTTY } = process.stderr;
  note(`Downloading ${name}…`);
  let shown = -1;
  try {
    for await (const { completedBytes, totalBytes } of steps) {
      if (totalBytes === 0) continue;
      const done = Math.min(1, completedBytes / totalBytes);
      // A log gets a line for each tenth, and a terminal one line that is redrawn.
      const tick = Math.floor(done * (isTTY ? 100 : 10));
      if (tick === shown) continue;
      shown = tick;
      const bar = "#".repeat(Math.floor(done * BAR_WIDTH)).padEnd(BAR_WIDTH);
      const line = `[${bar}] ${Math.floor(done * 100)}% of ${(totalBytes / 1e9).toFixed(1)} GB`;
      process.stderr.write(isTTY ? `\r${line}` : `${line}\n`);
    }
  } finally {
    if (isTTY && shown >= 0) process.stderr.write("\n");
  }
}
