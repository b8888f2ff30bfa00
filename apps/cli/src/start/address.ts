import type { Settings } from "@shellyard/protocol";

export function localUrl({ HOST, PORT }: Settings): string {
  const host = HOST === "0.0.0.0" || HOST === "::" ? "127.0.0.1" : HOST;
  return `http://${host.includes(":") ? `[${host}]` : host}:${PORT}`;
}

/** The address that users type. */
export function publicUrl(settings: Settings): string {
  return settings.SHELLYARD_PUBLIC_URL ?? localUrl(settings);
}
