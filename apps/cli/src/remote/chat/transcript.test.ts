import { eventData } from "@shellyard/protocol";
import { expect, test, vi } from "vitest";
import { TextTranscript } from "./transcript.ts";

vi.stubEnv("FORCE_COLOR", "0");

function shown(news, { isTTY = true } = {}) {
  let text = "";
  const screen = {
    isTTY,
    write(more) {
      text += more;
    },
  };
  const transcript = new TextTranscript(
    screen,
    { prompting: false, above: (write) => write() },
    "ready",
  );
  for (const each of news) transcript.show(each);
  return text;
}

const delta = (text, more) => ({ type: "tutor.delta", text, ...more });
const message = (text) => ({ seq: 1, type: "tutor.message", data: { text, source: "model" } });
const WITHDRAWN = "\n(That draft was withdrawn.)\n";

test.each([
  ["whole", [delta("\nUse "), delta("ls. ")], "Use ls. \n"],
  ["without its end", [delta("Use ")], "Use ls.\n"],
  ["without its start", [delta("ls.")], `ls.${WITHDRAWN}Use ls.\n`],
  ["twice", [delta("Try"), delta("Use ls.", { restart: true })], `Try${WITHDRAWN}Use ls.\n`],
])("a message that was streamed %s is shown once as it stands", (_, pieces, text) => {
  expect(shown([...pieces, message("Use ls.")])).toBe(text);
});

test("a file gets no drafts", () => {
  expect(shown([delta("Try"), message("Use ls.")], { isTTY: false })).toBe("Use ls.\n");
});

/** A value of a schema with control characters in every string, and each list and option filled. */
function hostile(schema, choice) {
  const { type, shape, element, innerType } = schema.def;
  if (type === "optional" || type === "nullable") return hostile(innerType, choice);
  if (type === "array") return [hostile(element, choice)];
  if (type === "enum") return schema.options[choice % schema.options.length];
  if (type !== "object")
    return { string: "a\x1b[2J\r\x9b\x07\nb", number: 1, boolean: choice % 2 === 0 }[type];
  return Object.fromEntries(
    Object.entries(shape).map(([key, field]) => [key, hostile(field, choice)]),
  );
}

test("no field of any event can drive the terminal", () => {
  const events = Object.entries(eventData).flatMap(([type, schema]) =>
    [0, 1, 2, 3, 4, 5].map((choice) => ({ seq: 1, type, data: hostile(schema, choice) })),
  );
  const text = shown(events, { isTTY: false }) + shown([delta("\x1b"), delta("[2J")]);
  expect(text).toContain("a\\u001b[2J");
  expect(text).not.toMatch(/(?!\n)\p{Cc}/u);
});
