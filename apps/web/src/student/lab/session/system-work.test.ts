import { expect, test } from "vitest";
import { systemWorkOn } from "./system-work.ts";

test("names only the work that a student's machines can hold", () => {
  const hosts = [{ name: "server" }, { name: "db" }];
  expect(systemWorkOn({ user: "student", hosts: [] })).toBeUndefined();
  expect(systemWorkOn({ user: "student", hosts })).toBe(
    "all your files and changes on server and db",
  );
  expect(systemWorkOn({ user: "sudo", hosts })).toMatch(/system files.*, and all .* on server/);
});
