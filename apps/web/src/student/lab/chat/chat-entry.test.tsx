import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { LabContext } from "../session/lab-context.ts";
import { ChatEntry } from "./chat-entry.tsx";

const words = (type, data) =>
  renderToStaticMarkup(
    <LabContext value={{}}>
      <ChatEntry entry={{ seq: 1, type, data }} />
    </LabContext>,
  )
    .replace(/(<[^>]*>| )+/g, " ")
    .trim();

test("an answer says who gave it, and is marked only if it is unverified", () => {
  expect(words("tutor.message", { text: "42", source: "builtin" })).toBe("Built-in tutor 42");
  expect(words("tutor.message", { text: "42", source: "model", unverified: true })).toMatch(
    /^Tutor 42 Unverified/,
  );
});

test("the monitor's interventions are shown as its own", () => {
  expect(words("monitor.intervention", { text: "Look first." })).toBe("Monitor: Look first.");
});

test("a notice offers a reset only where one would help", () => {
  expect(words("session.notice", { text: "Full.", offerReset: true })).toBe("Full. Reset…");
  expect(words("session.notice", { text: "Moved." })).toBe("Moved.");
});

test("a command that a crash cut off is not shown as a success", () => {
  const result = { cwd: "/home/student/workspace", exitCode: null, output: "" };
  expect(words("command", { command: "rm a", result })).toContain("Outcome unknown");
});

test("a request that was stopped is shown by its rule, and not as a command that was not run", () => {
  const decision = { decision: "refuse", rule: "request-privileges", reason: "No root." };
  expect(words("command", { command: "make me root", decision })).toBe(
    "Refuse Rule: request-privileges",
  );
});
