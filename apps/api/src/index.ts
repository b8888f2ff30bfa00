export type { Api } from "./routes.ts";
export { startApi } from "./server.ts";
