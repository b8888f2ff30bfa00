import { expect, test } from "vitest";
import { keyUse } from "./keys.ts";

const press = (chord, situation = {}) =>
  keyUse(
    {
      key: chord.split("+").at(-1),
      ctrlKey: chord.includes("Ctrl"),
      shiftKey: chord.includes("Shift"),
      altKey: chord.includes("Alt"),
      metaKey: false,
    },
    { mac: false, hasSelection: false, fullScreenProgram: false, ...situation },
  );

test.each(["Ctrl+c", "Ctrl+p", "Ctrl+r", "Ctrl+w", "Tab", "Escape", "v", "Ctrl+Alt+v"])(
  "%s goes to the shell",
  (chord) => expect(press(chord)).toBe("shell"),
);

test("F6 and Shift+Tab lead out of the terminal, even from a full-screen program", () => {
  expect(press("F6", { fullScreenProgram: true })).toBe("leave");
  expect(press("Shift+Tab", { fullScreenProgram: true })).toBe("browser");
});

test("Ctrl+C copies only when there is something to copy", () => {
  expect(press("Ctrl+c", { hasSelection: true })).toBe("copy");
  expect(press("Ctrl+Shift+C")).toBe("copy");
});

test("Ctrl+V pastes at the prompt, and belongs to an editor while one is open", () => {
  expect(press("Ctrl+v")).toBe("browser");
  expect(press("Ctrl+v", { fullScreenProgram: true })).toBe("shell");
  expect(press("Ctrl+Shift+V", { fullScreenProgram: true })).toBe("browser");
});

test("on a Mac every Control key goes to the shell", () => {
  expect(press("Ctrl+c", { mac: true, hasSelection: true })).toBe("shell");
  expect(press("Ctrl+v", { mac: true })).toBe("shell");
});
