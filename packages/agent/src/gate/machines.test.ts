import { DEFAULT_GUARDRAILS, policyMachinesOf, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { expect, test, vi } from "vitest";
import { useLab } from "../lab.fixture.ts";

const { network } = SHIPPED_ENVIRONMENTS;
const lab = useLab(network);
const onServer = async (command: string) =>
  (await lab.sandbox.companions.get("server").run({ command })).output;

async function propose(command: string, turn = {}) {
  lab.server.script({ command }, { reply: "That is all." });
  await lab.ask("please help", { machines: policyMachinesOf(network), ...turn });
  return lab.all("command.finished").at(-1);
}

test("the model is told the machines, and looks at one unasked while the kernel confines it", async () => {
  lab.guardrails = { ...DEFAULT_GUARDRAILS, blockedPaths: ["private"] };
  const finished = await propose(
    "ssh server hostname && curl -so /dev/null -w '%{http_code}' server && ping -c1 server >/dev/null",
  );
  expect(lab.all("policy.decision")).toMatchObject([{ decision: "run" }]);
  expect(finished).toMatchObject({ exitCode: 0, output: "server\n200" });
  expect(JSON.stringify(lab.server.requests[0].messages)).toContain("Other machines: server.");
});

test("a change on a companion waits for approval, is never tried, and is known to be beyond undo", async () => {
  const tryOnCopy = vi.fn();
  const askApproval = vi.fn(async () => {
    expect(await onServer("ls")).toBe("");
    return "approved";
  });
  const finished = await propose("sed -i s/milk/tea/ notes.txt && scp notes.txt server:", {
    tryOnCopy,
    askApproval,
  });
  expect(askApproval.mock.calls[0][0].preview).toMatchObject({
    changes: [{ change: "edit" }, { host: "server", change: "write" }],
    beyondUndo: ["server"],
  });
  expect(tryOnCopy).not.toHaveBeenCalled();
  expect(finished).toMatchObject({ exitCode: 0, beyondUndo: ["server"] });
  expect(await onServer("cat notes.txt")).toBe("tea\neggs\n");
});

test("sudo works once it is approved, and not at all beside a blocked path", async () => {
  const askApproval = async () => "approved";
  expect(await propose("sudo id -u", { askApproval })).toMatchObject({ output: "0\n" });
  lab.guardrails = { ...DEFAULT_GUARDRAILS, blockedPaths: ["private"] };
  await propose("sudo grep -r hidden .", { askApproval });
  expect(lab.all("policy.decision").at(-1)).toMatchObject({
    decision: "refuse",
    rule: "unguarded",
  });
  // The policy cannot see into this one, so it is the kernel that says no.
  const hidden = await propose(
    `python3 -c 'import os; os.system("sudo grep -r hidden .; sudo id -u")'`,
    { askApproval },
  );
  expect(hidden.output).toContain("no new privileges");
});
