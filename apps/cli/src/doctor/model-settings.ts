import { existsSync } from "node:fs";
import { join } from "node:path";
import { connect, loggable, readSavedModel, type SavedModel } from "@shellyard/db";
import {
  explainOutcome,
  type Finding,
  fingerprint,
  type Outcome,
  readOutcome,
  type SettingsInForce,
  settingsInForce,
} from "@shellyard/models";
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

interface Stored {
  saved?: SavedModel | undefined;
  last?: Outcome | undefined;
}

/** The model's settings as the lab's workers see them, and what the lab knows of them. */
export async function findModelSettings(
  given: Settings,
): Promise<{ model: SettingsInForce; findings: Finding[] }> {
  const settings = await findLab(given);
  const stored = await readStored(settings);
  if (stored === "unseen")
    return { model: settingsInForce(settings, undefined), findings: [UNSEEN] };
  const model = settingsInForce(settings, stored.saved);
  const findings: Finding[] = [{ check: "settings", status: "ok", message: SOURCES[model.source] }];
  if (stored.last?.worked === false) {
    // This failure may be over. The checks that follow show how things are now.
    findings.push({ ...explainOutcome(stored.last, model), check: "last-chat", status: "warning" });
  }
  return { model, findings };
}

async function readStored(settings: Settings): Promise<Stored | "unseen"> {
  if (!settings.DATABASE_URL) {
    const hasRun = existsSync(join(dataFolderPath(settings), "postgres"));
    return hasRun ? "unseen" : {};
  }
  const { db, close } = connect(settings.DATABASE_URL, { poolSize: 1 });
  try {
    const saved = await readSavedModel(db);
    const last = await readOutcome(db, fingerprint(settingsInForce(settings, saved), saved));
    return { saved, last };
  } catch (error) {
    return loggable(error).code === UNDEFINED_TABLE ? {} : "unseen";
  } finally {
    await close();
  }
}
