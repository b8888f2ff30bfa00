export { checkPlatform } from "./check.ts";
export { signPicked } from "./deep-linking.ts";
export { authorizationUrl, LaunchRefused, LaunchVerifier } from "./launch.ts";
export type { Message } from "./message.ts";
export { originsOf, PlatformError, requireOwnUrl } from "./platform.ts";
export { canvasConfiguration, register, type ToolUrls } from "./registration.ts";
export { LmsServices } from "./services.ts";
export { keySetOf } from "./signing.ts";
