import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContext, chromium, type LaunchOptions } from "playwright-core";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
/** Chromium without its windows, which opens a page in a third of the time. */
const HEADLESS_SHELL = "chromium-headless-shell";
const MACOS_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** The browser that tests drive: `SHELLYARD_CHROMIUM`, or else the first one installed. */
export function findChromium(): string | undefined {
  if (process.env.SHELLYARD_CHROMIUM) return process.env.SHELLYARD_CHROMIUM;
  return [...PROGRAMS.flatMap(placesOnPath), MACOS_CHROME].find(isExecutable);
}

/** Starts a headless Chromium with an empty profile. The caller closes it. */
export async function launchBrowser(): Promise<Browser> {
  const shell = placesOnPath(HEADLESS_SHELL).find(isExecutable);
  return chromium.launch(launchOptions(process.env.SHELLYARD_CHROMIUM || shell));
}

/** The whole browser with a real profile, for what Chromium will not do in a private window. */
export async function launchProfile(): Promise<BrowserContext> {
  return chromium.launchPersistentContext("", launchOptions());
}

function launchOptions(executablePath = findChromium()): LaunchOptions {
  if (!executablePath) {
    throw new Error("Chromium was not found. Install it, or set SHELLYARD_CHROMIUM to its path.");
  }
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

function placesOnPath(program: string): string[] {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program));
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
