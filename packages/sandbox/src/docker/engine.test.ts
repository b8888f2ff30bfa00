import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { chooseApiVersion, connectEngine } from "./engine.ts";

test("the API version is that of Docker 20.10, or the oldest that a newer engine takes", () => {
  expect(chooseApiVersion("1.12", "1.41")).toBe("v1.41");
  expect(chooseApiVersion("1.24", "1.51")).toBe("v1.41");
  expect(chooseApiVersion("1.44", "1.52")).toBe("v1.44");
  expect(() => chooseApiVersion("1.12", "1.40")).toThrow("Install Docker 20.10");
});

test("an engine that is not there is named, with the system's reason as the cause", async () => {
  const directory = await mkdtemp(join(tmpdir(), "shellyard-"));
  onTestFinished(() => rm(directory, { recursive: true }));
  await expect(connectEngine(`unix://${directory}/none.sock`)).rejects.toMatchObject({
    message: expect.stringContaining(`Docker does not answer at unix://${directory}`),
    cause: { code: "ENOENT" },
  });
});

test("an address that is none says what one looks like", async () => {
  await expect(connectEngine("docker.sock")).rejects.toThrow("must look like unix://");
});
