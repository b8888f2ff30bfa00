import { setTimeout as sleep } from "node:timers/promises";
import { prepareModel } from "@shellyard/agent";
import { type Model, ModelError } from "@shellyard/model-client";
import { type CurrentModel, obstacle } from "@shellyard/models";
import { repeat } from "../services/repeat.ts";

const CHECK_MS = 2_000;
const RETRY_MS = 10_000;
const LONGEST_RETRY_MS = 600_000;

type Report = (error: unknown) => void;

/** Prepares each model that the lab is set to. No turn waits for that, nor does a stopping worker. */
export function keepModelWarm(
  current: CurrentModel,
  signal: AbortSignal,
  report: Report,
): Promise<void> {
  let preparing: { model: Model; replaced: AbortController } | undefined;
  const check = async (): Promise<void> => {
    const { model } = await current.get();
    if (model === preparing?.model) return;
    preparing?.replaced.abort();
    preparing = { model, replaced: new AbortController() };
    void prepareWhenAble(model, AbortSignal.any([signal, preparing.replaced.signal]), report);
  };
  return check()
    .catch(report)
    .then(() => repeat(CHECK_MS, signal, check, report));
}

/** Waits for a server that is down or lacks the model, and backs off from one that fails. */
async function prepareWhenAble(model: Model, signal: AbortSignal, report: Report): Promise<void> {
  for (let failures = 0; !signal.aborted; ) {
    try {
      if (!obstacle(await model.askServer())) return await prepareModel(model, signal);
    } catch (error) {
      // The Model page shows the model's own failures.
      if (!signal.aborted && !(error instanceof ModelError)) report(error);
      failures++;
    }
    const waitMs = Math.min(RETRY_MS * 2 ** Math.max(0, failures - 1), LONGEST_RETRY_MS);
    await sleep(waitMs, undefined, { signal }).catch(() => {});
  }
}
