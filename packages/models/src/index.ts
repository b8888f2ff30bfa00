export type { Finding } from "@shellyard/protocol";
export { checkModel } from "./check-model.ts";
export { CurrentModel } from "./current-model.ts";
export { DownloadError, type DownloadProgress, downloadModel } from "./download.ts";
export { startOllama } from "./ollama.ts";
export { readiness } from "./readiness.ts";
export { resealSavedKey } from "./reseal.ts";
export { applyChange, type SettingsInForce, settingsInForce } from "./settings.ts";
