import { readSavedModel, type SavedModel, saveModel } from "@shellyard/db";
import { applyChange, type SettingsInForce, settingsInForce } from "@shellyard/models";
import type { ModelChange, ModelSettingsView } from "@shellyard/protocol";
import type { Lab } from "../../shared/lab/lab.ts";

const LABELS = {
  baseUrl: "endpoint",
  model: "model",
  toolMode: "tool mode",
  source: "source of its settings",
} as const;

/** The settings in force, or those that would be after a change. */
export async function readSettings(lab: Lab, change?: ModelChange): Promise<SettingsInForce> {
  const saved = await readSavedModel(lab.db);
  return settingsInForce(lab.settings, change ? applyChange(lab.settings, saved, change) : saved);
}

/** Saves a change, or without one goes back to the environment's settings. */
export async function changeSettings(
  { db, settings: env }: Lab,
  actorId: string,
  change?: ModelChange,
): Promise<ModelSettingsView> {
  const old = await readSavedModel(db);
  const saved: SavedModel | undefined = change && applyChange(env, old, change);
  const after = settingsInForce(env, saved);
  await saveModel(db, saved, { actorId, reason: describe(settingsInForce(env, old), after) });
  return viewOf(after);
}

/** Copies fields one by one so that the API key is left out, as is any password in the URL. */
export function viewOf(settings: SettingsInForce): ModelSettingsView {
  const { model, toolMode, source, key } = settings;
  const { origin, pathname } = new URL(settings.baseUrl);
  return { baseUrl: origin + pathname.replace(/\/+$/, ""), model, toolMode, source, key };
}

function describe(before: SettingsInForce, after: SettingsInForce): string {
  const [from, to] = [viewOf(before), viewOf(after)];
  const changes = (Object.keys(LABELS) as (keyof typeof LABELS)[])
    .filter((field) => from[field] !== to[field])
    .map((field) => `The tutor's ${LABELS[field]} went from ${from[field]} to ${to[field]}.`);
  if (before.apiKey !== after.apiKey) changes.push("The model's key was changed.");
  return changes.join(" ");
}
