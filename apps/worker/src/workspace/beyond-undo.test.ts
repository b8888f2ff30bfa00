import { expect, test } from "vitest";
import { beyondUndo } from "./beyond-undo.ts";

const ran = (commandId: string, machines?: string[]) => ({
  type: "command.finished",
  data: { actor: "tutor", commandId, beyondUndo: machines },
});
const log = [ran("a", ["db"]), ran("b", ["shellyard"]), ran("c", ["server"]), ran("d")];

test("an undo names the machines that the tutor changed with that command or after it", () => {
  expect(beyondUndo(log, "b")).toContain("outside your workspace and on the machine server stays");
  expect(beyondUndo(log, "b")).not.toContain("db");
  expect(beyondUndo(log, "d")).toBeUndefined();
});

test("with nothing to undo, it names them all", () => {
  expect(beyondUndo(log)).toContain("on the machine db, outside your workspace and");
});
