import { homedir } from "node:os";
import { posix, win32 } from "node:path";

const PLACES = {
  config: { variable: "XDG_CONFIG_HOME", unix: ".config", darwin: "Library/Preferences" },
  data: { variable: "XDG_DATA_HOME", unix: ".local/share", darwin: "Library/Application Support" },
  cache: { variable: "XDG_CACHE_HOME", unix: ".cache", darwin: "Library/Caches" },
};

interface Host {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
}

/** Shellyard's folder among the user's own. An XDG variable wins on every system. */
export function userFolder(
  kind: keyof typeof PLACES,
  { platform, env, home }: Host = { platform: process.platform, env: process.env, home: homedir() },
): string {
  const { isAbsolute, join } = platform === "win32" ? win32 : posix;
  const { variable, unix, darwin } = PLACES[kind];
  const chosen = env[variable];
  // The XDG specification says to ignore a relative path.
  if (chosen && isAbsolute(chosen)) return join(chosen, "shellyard");
  if (platform === "win32") {
    return join(env.LOCALAPPDATA || join(home, "AppData/Local"), "shellyard", kind);
  }
  return join(home, platform === "darwin" ? darwin : unix, "shellyard");
}
