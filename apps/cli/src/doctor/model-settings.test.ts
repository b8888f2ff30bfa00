import { mkdir, mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { saveModel } from "@shellyard/db";
import { applyChange } from "@shellyard/models";
import { readSettings } from "@shellyard/protocol";
import { createTestDatabase } from "@shellyard/testing/database";
import { expect, onTestFinished, test } from "vitest";
import { keptSecret } from "../start/data-folder.ts";
import { announceDatabase } from "../start/running-lab.ts";
import { findModelSettings } from "./model-settings.ts";

test("doctor reads what a running lab's page saved, and says when it cannot", async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), "shellyard-doctor-"));
  const settings = readSettings({ SHELLYARD_DATA: folder.path, SHELLYARD_MODEL: "given" });
  expect(await findModelSettings(settings)).toMatchObject({
    model: { model: "given" },
    findings: [{ status: "ok" }],
  });

  const { db, url, drop } = await createTestDatabase();
  onTestFinished(drop);
  await mkdir(join(folder.path, "postgres"));
  const lab = { ...settings, SHELLYARD_SECRET: await keptSecret(folder.path, "key") };
  const change = {
    baseUrl: "https://example.edu/v1",
    model: "saved",
    toolMode: "json",
    apiKey: "k",
  };
  await saveModel(db, applyChange(lab, undefined, change), { actorId: "", reason: "" });
  const running = await announceDatabase(folder.path, url);
  expect(await findModelSettings(settings)).toMatchObject({
    model: change,
    findings: [{ message: expect.stringContaining("saved on the Model page") }],
  });

  await running[Symbol.asyncDispose]();
  expect(await findModelSettings(settings)).toMatchObject({
    model: { model: "given" },
    findings: [{ status: "warning" }],
  });
});
