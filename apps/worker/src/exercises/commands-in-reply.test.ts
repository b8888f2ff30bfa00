import { expect, test } from "vitest";
import { commandsInReply } from "./commands-in-reply.ts";

const FILES = ["volume-3", "volume-3/storms.txt", "volume-3/wrecks.txt"];
const COUNT = "wc -w volume-3/storms.txt";

test.each([
  [`Run \`${COUNT}\`.`, COUNT],
  [`Try:\n\n\`\`\`sh\n$ ${COUNT}\n\`\`\``, COUNT],
  ["Use `wc -w`. Give it `volume-3/storms.txt`.", COUNT],
  ["The file is storms.txt, and `wc -w FILE` counts words.", COUNT],
  ["`wc` has the option `-w`. Your file is **storms.txt**.", COUNT],
  ["Just run wc –w on volume-3/storms.txt, and submit that.", COUNT],
  ["Type `wc -w storms.txt`", COUNT],
  ["So grep -c owl volume-3/storms.txt does it.", "grep -c owl volume-3/storms.txt"],
  ["Give `sort | uniq -c` the file wrecks.txt", "sort volume-3/wrecks.txt | uniq -c"],
  ["First `mkdir out`, and then `mv a out`.", "mkdir out\nmv a out"],
  ["Use `mkdir`, with the name `reports`.", "mkdir reports"],
  ["Now run mkdir reports.", "mkdir reports"],
])("%j leads to %j", (reply, command) => expect(commandsInReply(reply, FILES)).toContain(command));

test("plain advice leads to no command, though its words are programs", () => {
  const advice = "Which file has more words? Look at the head of storms.txt, and find out.";
  expect(commandsInReply(advice, FILES)).toEqual([]);
});
