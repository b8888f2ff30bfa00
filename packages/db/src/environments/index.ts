export { namedEnvironment } from "./of-session.ts";
