export { checkModel } from "./check-model.ts";
export { DownloadError, type DownloadProgress, downloadModel } from "./download.ts";
export type { Finding } from "./finding.ts";
export { startOllama } from "./ollama.ts";
