import { expect, test } from "vitest";
import { readSettings, requireSetting } from "./settings.ts";

test("an empty value counts as unset", () => {
  expect(readSettings({ PORT: "", HOST: "" })).toMatchObject({ PORT: 8080, HOST: "127.0.0.1" });
});

test("every bad value is named, and none is repeated back", () => {
  const read = () => readSettings({ PORT: "eighty", DATABASE_URL: "mysql://me:secret@db" });
  expect(read).toThrow(/^PORT must be a whole number from 1 to 65535\. DATABASE_URL must be a URL/);
  expect(read).not.toThrow(/secret/);
});

test("a missing setting that is needed is named", () => {
  expect(() => requireSetting(readSettings({}), "REDIS_URL")).toThrow("REDIS_URL is not set");
});
