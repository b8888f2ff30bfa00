export type { Api } from "./routes.ts";
export { type ApiOptions, type RunningApi, startApi } from "./server.ts";
