export type { Api } from "./routes.ts";
