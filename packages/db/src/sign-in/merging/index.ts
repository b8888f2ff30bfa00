export { SandboxesRunning } from "./work.ts";
