import { type Model, prepareModel } from "@shellyard/agent";
import type { CurrentModel } from "@shellyard/models";
import { repeat } from "../repeat.ts";

const LOOK_MS = 10_000;

/** Warms each model that the lab is set to, once its server has it. */
export function keepModelWarm(
  current: CurrentModel,
  signal: AbortSignal,
  report: (error: unknown) => void,
): Promise<void> {
  let warmed: Model | undefined;
  const look = async (): Promise<void> => {
    const { model } = await current.get();
    if (model === warmed || !(await model.probe()).ready) return;
    warmed = model;
    // Loading can take minutes, and a worker that is stopping does not wait for it.
    prepareModel(model, signal).catch(() => {});
  };
  return look()
    .catch(report)
    .then(() => repeat(LOOK_MS, signal, look, report));
}
