import { existsSync } from "node:fs";
import { join } from "node:path";
import { connect, loggable, readSavedModel, type SavedModel } from "@shellyard/db";
import { type Finding, type SettingsInForce, settingsInForce } from "@shellyard/models";
import type { Settings } from "@shellyard/protocol";
import { dataFolderPath } from "../start/data-folder.ts";
import { findLab } from "../start/running-lab.ts";

const UNDEFINED_TABLE = "42P01";
const SOURCES = {
  page: "The model's settings are those saved on the Model page, which win over the environment.",
  environment:
    "The model's settings are the environment's: OPENAI_BASE_URL, OPENAI_API_KEY, SHELLYARD_MODEL and SHELLYARD_TOOL_MODE.",
};
const UNSEEN: Finding = {
  check: "settings",
  status: "warning",
  message: `The lab's database is not answering, so any settings saved on the Model page cannot be read. The environment's are checked.`,
  fix: "Start the lab, and check again.",
};

/** The model's settings as the lab's workers see them, and a finding that says whose they are. */
export async function findModelSettings(
  given: Settings,
): Promise<{ model: SettingsInForce; finding: Finding }> {
  const settings = await findLab(given);
  const saved = await readSaved(settings);
  const model = settingsInForce(settings, saved === "unseen" ? undefined : saved);
  const seen: Finding = { check: "settings", status: "ok", message: SOURCES[model.source] };
  return { model, finding: saved === "unseen" ? UNSEEN : seen };
}

async function readSaved(settings: Settings): Promise<SavedModel | undefined | "unseen"> {
  if (!settings.DATABASE_URL) {
    const hasRun = existsSync(join(dataFolderPath(settings), "postgres"));
    return hasRun ? "unseen" : undefined;
  }
  const { db, close } = connect(settings.DATABASE_URL, { poolSize: 1 });
  try {
    return await readSavedModel(db);
  } catch (error) {
    return loggable(error).code === UNDEFINED_TABLE ? undefined : "unseen";
  } finally {
    await close();
  }
}
