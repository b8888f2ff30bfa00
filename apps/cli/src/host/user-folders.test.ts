import { expect, test } from "vitest";
import { userFolder } from "./user-folders.ts";

test.each([
  ["linux", {}, "/home/ada/.local/share/shellyard"],
  ["linux", { XDG_DATA_HOME: "/srv/data" }, "/srv/data/shellyard"],
  ["linux", { XDG_DATA_HOME: "" }, "/home/ada/.local/share/shellyard"],
  ["linux", { XDG_DATA_HOME: "data" }, "/home/ada/.local/share/shellyard"],
  ["darwin", {}, "/home/ada/Library/Application Support/shellyard"],
  ["darwin", { XDG_DATA_HOME: "/srv/data" }, "/srv/data/shellyard"],
  ["win32", { LOCALAPPDATA: "D:\\Local" }, "D:\\Local\\shellyard\\data"],
  ["win32", {}, "\\home\\ada\\AppData\\Local\\shellyard\\data"],
])("on %s with %j, data is kept in %s", (platform, env, folder) => {
  expect(userFolder("data", { platform, env, home: "/home/ada" })).toBe(folder);
});

test.each(["linux", "darwin", "win32"])("on %s each kind has a folder of its own", (platform) => {
  const host = { platform, env: {}, home: "/home/ada" };
  expect(new Set(["config", "data", "cache"].map((kind) => userFolder(kind, host))).size).toBe(3);
});
