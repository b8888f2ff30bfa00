import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { DownloadError, downloadModel, type SettingsInForce } from "@shellyard/models";
import { LabError, type ModelDownload } from "@shellyard/protocol";
import type { Lab } from "../../shared/lab/lab.ts";

const REPORT_MS = 300;
/** How long after its process has died a download still counts as running. */
const CLAIM_MS = 15_000;
const REMEMBER_MS = 600_000;
const STOPPED = { state: "stopped", message: "The download was stopped. It can resume." } as const;

// Both are in Redis, so that any API process can show or stop what another is downloading.
const claimKey = ({ bus }: Lab): string => bus.key("model-download-claim");
const progressKey = ({ bus }: Lab): string => bus.key("model-download");

/** The download that is running or has just ended. */
export async function readDownload(lab: Lab): Promise<ModelDownload | null> {
  const [claim, progress] = await viaRedis(lab.bus.redis.mget(claimKey(lab), progressKey(lab)));
  const download: ModelDownload | null = progress ? JSON.parse(progress) : null;
  return download?.state === "running" && !claim ? { ...download, ...STOPPED } : download;
}

/** Starts a download that goes on after the request, unless one is running already. */
export async function startDownload(lab: Lab, settings: SettingsInForce): Promise<void> {
  const claim = randomUUID();
  if (!(await viaRedis(lab.bus.redis.set(claimKey(lab), claim, "PX", CLAIM_MS, "NX")))) return;
  const download: ModelDownload = {
    model: settings.model,
    state: "running",
    message: "starting",
    completedBytes: 0,
    totalBytes: 0,
  };
  await viaRedis(publish(lab, download));

  const stop = new AbortController();
  void pull(download, settings, AbortSignal.any([stop.signal, lab.closing])).catch(lab.report);
  void keepPublishing(lab, claim, download)
    .catch((error) => lab.closing.aborted || lab.report(error))
    .finally(() => stop.abort());
}

export async function stopDownload(lab: Lab): Promise<void> {
  await viaRedis(lab.bus.redis.del(claimKey(lab)));
}

/** Keeps `download` up to date until it ends. */
async function pull(
  download: ModelDownload,
  settings: SettingsInForce,
  signal: AbortSignal,
): Promise<void> {
  try {
    for await (const { status, ...bytes } of downloadModel(settings, signal)) {
      Object.assign(download, bytes, { message: status });
    }
    download.state = "done";
  } catch (error) {
    const failure = error instanceof DownloadError && { state: "failed", message: error.message };
    Object.assign(download, failure || STOPPED);
    if (!failure && !signal.aborted) throw error;
  }
}

/** Returns when the download has ended, or its claim has been taken away. */
async function keepPublishing(lab: Lab, claim: string, download: ModelDownload): Promise<void> {
  const { redis } = lab.bus;
  for (;;) {
    await sleep(REPORT_MS);
    if ((await redis.get(claimKey(lab))) !== claim) return;
    const hasEnded = download.state !== "running";
    await publish(lab, download);
    if (hasEnded) return stopDownload(lab);
    await redis.pexpire(claimKey(lab), CLAIM_MS);
  }
}

function publish(lab: Lab, download: ModelDownload): Promise<unknown> {
  return lab.bus.redis.set(progressKey(lab), JSON.stringify(download), "PX", REMEMBER_MS);
}

function viaRedis<Reply>(command: Promise<Reply>): Promise<Reply> {
  return command.catch(() => {
    throw new LabError("unavailable", "Redis is not answering. Start it, and try again.");
  });
}
