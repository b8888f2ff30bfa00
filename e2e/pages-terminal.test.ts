import { readFile } from "node:fs/promises";
import { requestStop } from "@shellyard/db";
import { unzipSync } from "fflate";
import { afterAll, describe, expect, test } from "vitest";
import { accessibilityFaults } from "./pages/accessibility.ts";
import { hasFocus, LabScreen, shows, startPages } from "./pages/visitor.ts";

const { stack, openLab, newTab, stop } = await startPages({ model: false });
afterAll(stop);

describe("the terminal", () => {
  test("takes the focus, and handles UTF-8, Ctrl+P, Ctrl+C, paste and resizing", async () => {
    const { lab, page } = await openLab({ permissions: ["clipboard-read", "clipboard-write"] });
    await hasFocus(page.getByLabel("Terminal input"));
    await lab.type("echo né 日本 $((++n))");
    await shows(lab.terminal, "né 日本 1");
    await page.keyboard.press("Control+p");
    await page.keyboard.press("Enter");
    await shows(lab.terminal, "né 日本 2");

    await page.keyboard.insertText("echo ab😀🫠😀");
    await shows(lab.terminal, "ab😀🫠😀");
    for (const key of ["Backspace", "Backspace", "Backspace", "c", "Enter"]) {
      await page.keyboard.press(key);
    }
    await shows(lab.terminal, /\$ echo abc\s+abc/);

    await lab.type("echo wait$((1+1)); sleep 600");
    await shows(lab.terminal, "wait2");
    await page.keyboard.press("Control+c");
    await shows(lab.terminal, /\^C\s+\S+.*\$/);
    await page.evaluate(() => navigator.clipboard.writeText("echo pasted$((3+4))"));
    await page.keyboard.press("Control+v");
    await page.keyboard.press("Enter");
    await shows(lab.terminal, "pasted7");

    const rows = lab.terminal.locator("> div");
    const before = await rows.count();
    await page.setViewportSize({ width: 1280, height: 900 });
    await expect.poll(() => rows.count()).toBeGreaterThan(before);
    await lab.type("echo rows=$(tput lines).");
    await shows(lab.terminal, `rows=${await rows.count()}.`);
  });

  test("asks before the tab closes on nano, and has the unsaved text after a reload", async () => {
    const { lab, page } = await openLab();
    await lab.type("nano essay");
    await shows(lab.terminal, "GNU nano");
    await page.keyboard.type("unsaved words");
    await shows(lab.terminal, "unsaved words");

    const asked = [];
    page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
    await page.reload();
    expect(asked).toEqual(["beforeunload"]);
    await shows(lab.terminal, /GNU nano.*unsaved words/s);

    await lab.button("Press a key").click();
    await lab.button("Ctrl+W").click();
    await shows(lab.terminal, "Search");
  });

  test("returns to the same shell by itself when the API comes back", async () => {
    const { lab, page } = await openLab();
    await lab.type("X=7; echo set$X");
    await shows(lab.terminal, "set7");
    await stack.api.stop();
    await page.getByText("Reconnecting…").waitFor();
    await lab.say("where am I?");
    await shows(page.getByRole("alert"), "cannot be reached");
    expect(await lab.messageBox.inputValue()).toBe("where am I?");

    stack.start("api");
    await page.getByText("Reconnecting…").waitFor({ state: "hidden" });
    await lab.type("echo still$X");
    await shows(lab.terminal, /set7.*still7/s);
    expect((await lab.terminal.innerText()).match(/set7/g)).toHaveLength(1);
    await lab.messageBox.press("Enter");
    await shows(lab.log, /Built-in tutor.*workspace/s);
  });

  test("shows a long prompt once, and keeps the line above it, on a screen of another width", async () => {
    const { lab, page, person } = await openLab();
    const folder = "a-folder-whose-name-is-too-long-for-a-phone";
    await lab.type(`mkdir ${folder}; cd ${folder}; clear; echo above$((1+1))`);
    await shows(lab.terminal, /above2\s+\S+phone\$/);
    await page.close();

    for (const [index, width] of [390, 1280].entries()) {
      const other = await newTab(person, { viewport: { width, height: 680 } });
      await other.goto("/");
      const { terminal } = new LabScreen(other);
      await shows(terminal, "$");
      await other.getByLabel("Terminal input").press(`${index}`);
      await shows(terminal, new RegExp(`\\$\\s+0?${index}`));
      const text = (await terminal.innerText()).replace(/\s/g, "");
      expect(text, `at ${width} px`).toMatch(/^above2\w+@[^@]+$/);
      await other.close();
    }
  });

  test("can be left by keyboard, and remembers the screen reader switch", async () => {
    const { lab, page } = await openLab();
    await page.keyboard.press("F6");
    await hasFocus(lab.messageBox);
    await page.keyboard.press("F6");
    await hasFocus(page.getByLabel("Terminal input"));
    await page.keyboard.press("Shift+Tab");
    await hasFocus(lab.button("Session"));

    await lab.button("Screen reader mode").press("Enter");
    await lab.button("Got it").click();
    await page.reload();
    const spoken = page.locator(".xterm-accessibility-tree");
    await shows(spoken, "$");
    await page.keyboard.type("echo typed$((1+1)) ");
    await lab.type("dictated$((1+2))");
    await shows(spoken, "typed2 dictated3");
    expect(await page.getByRole("region", { name: "Getting started" }).count()).toBe(0);
  });
});

describe("the files", () => {
  test("follow the shell, and can be viewed and downloaded whatever their names", async () => {
    const { lab, page } = await openLab();
    await shows(lab.files, "No files yet");
    const name = "<b>50% #1?.txt";
    await lab.type(`mkdir 'a b' && cd 'a b' && echo '<i>one</i>' > '${name}'`);
    await lab.button(name).click();
    const viewer = page.getByRole("region", { name: "Editor" });
    await shows(viewer, "<i>one</i>");
    await lab.type(`echo two >> '${name}'`);
    await shows(viewer, "two");

    const saving = page.waitForEvent("download");
    await viewer.getByRole("link", { name: "Download" }).click();
    expect(await readFile(await (await saving).path(), "utf8")).toBe("<i>one</i>\ntwo\n");

    await lab.type("cd; mv 'a b' .hidden; ln -s .hidden shortcut");
    await lab.button("shortcut").click();
    await shows(lab.files, /shortcut\s+<b>50%/);
  });

  test("are edited by keyboard, and never saved over a change made meanwhile", async () => {
    const { lab, page, session } = await openLab();
    await lab.button("Actions for the workspace").click();
    await lab.button("New file…").click();
    await page.keyboard.type("hi.sh\n");
    const editor = page.getByRole("region", { name: "Editor" });
    const text = editor.getByRole("textbox", { name: "Contents of hi.sh" });
    await text.pressSequentially("if true\n\tthen");
    await shows(editor.locator(".tok-keyword").first(), "if");
    await text.press("Control+s");
    await expect.poll(() => session.read("hi.sh")).toBe("if true\n\tthen");
    await shows(editor.getByRole("status"), "Saved");

    await text.pressSequentially(" mine");
    await lab.type("echo theirs > hi.sh");
    await shows(editor.getByRole("alert"), "this file was changed");
    const refusal = page.waitForResponse((reply) => reply.request().method() === "PUT");
    await text.press("Control+s");
    expect((await refusal).status()).toBe(412);
    expect(await session.read("hi.sh")).toBe("theirs\n");
    await shows(editor.getByRole("alert"), "this file was changed");
    expect(await accessibilityFaults(page)).toEqual([]);
    await lab.button("Load the changed file").click();
    await shows(text, "theirs");
    await text.press("Control+z");
    await shows(text, "mine");

    await lab.button("Close the file").click();
    await lab.type("rm hi.sh; echo back > hi.sh");
    await lab.button("hi.sh unsaved").click();
    await lab.button("Replace it with my text").click();
    await expect.poll(() => session.read("hi.sh")).toBe("if true\n\tthen mine");
    await shows(editor.getByRole("status"), "Saved");
    await text.press("Escape");
    await page.keyboard.press("Shift+Tab");
    await hasFocus(lab.button("Close the file"));
  });

  test("are renamed, downloaded by the folder and deleted in the tree", async () => {
    const { lab, page, session } = await openLab();
    const choose = async (path, action) => {
      await lab.button(`Actions for ${path}`).click();
      await lab.button(action).click();
    };
    await lab.type("mkdir -p a/empty ab; echo 1 > a/one; echo 2 > two; ln -s one a/link");
    await choose("two", "Rename…");
    const name = page.getByRole("textbox", { name: "New name" });
    await name.fill("a/one");
    await name.press("Enter");
    await shows(page.getByRole("dialog"), "a/one is there already.");
    await name.fill("a/two");
    await name.press("Enter");
    await expect.poll(() => page.getByRole("dialog").count()).toBe(0);
    expect(await session.read("a/two")).toBe("2\n");

    const saving = page.waitForEvent("download");
    await choose("a", "Download as a zip");
    const zip = unzipSync(await readFile(await (await saving).path()));
    expect(Object.entries(zip).map(([path, bytes]) => `${path}=${Buffer.from(bytes)}`)).toEqual([
      "a/=",
      "a/empty/=",
      "a/link=one",
      "a/one=1\n",
      "a/two=2\n",
    ]);

    await choose("a", "Delete…");
    await lab.button("Delete").click();
    await expect.poll(() => lab.button("a").count()).toBe(0);
    expect(await lab.button("ab").count()).toBe(1);
  });

  test("are uploaded by button or by drop, and never over a file without asking", async () => {
    const { lab, page, session } = await openLab();
    const choose = async (name, buffer) => {
      const chooser = page.waitForEvent("filechooser");
      await lab.button("Upload").click();
      await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
    };
    const fromMac = "café.txt".normalize("NFD");
    await choose(fromMac, Buffer.from("first\r\n"));
    await shows(lab.files, "Uploaded 1 file");
    await lab.type("cat café.txt");
    await shows(lab.terminal, "first");
    await choose(fromMac, Buffer.from("second"));
    await hasFocus(lab.button("Cancel"));
    expect(await session.read("café.txt")).toBe("first\r\n");
    await lab.button("Replace").click();
    await expect.poll(() => session.read("café.txt")).toBe("second");

    await lab.type("mkdir inbox");
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(16 * 1024 ** 2 + 1)], "huge"));
      transfer.items.add(new File(["dropped"], "small"));
      return transfer;
    });
    await lab.button("inbox").dispatchEvent("drop", { dataTransfer });
    await shows(lab.files, "huge: A file may be at most 16 MiB.");
    expect(await session.read("inbox/small")).toBe("dropped");
  });
});

describe("the session", () => {
  test("keeps its files when it is suspended, reset and ended", async () => {
    const { lab, page, session } = await openLab();
    const choose = async (item, confirm) => {
      await lab.button("Session").click();
      await lab.button(item).click();
      await lab.button(confirm).click();
      await page.getByRole("dialog").waitFor({ state: "detached" });
    };
    await lab.type("X=old; echo kept > file");
    await lab.button("file").waitFor();

    await requestStop(stack.db, session.id, "suspended");
    await lab.button("Resume").waitFor();
    expect((await session.view()).state).toBe("suspended");
    await lab.button("Resume").click();
    await lab.button("file").waitFor();

    await lab.type("X=old; echo is$X");
    await shows(lab.terminal, "isold");
    await choose("Reset sandbox…", "Reset");
    await expect.poll(() => lab.terminal.innerText()).not.toContain("isold");
    await lab.prompt();
    await lab.type('echo "[$X]$(cat file)"');
    await shows(lab.terminal, "[]kept");

    await choose("End session…", "End session");
    await lab.button("Start a new session").click();
    await lab.button("file").waitFor();
    expect((await session.view()).state).toBe("ended");
  });

  test("shows a place in the queue, and opens in its turn without closing a menu", async () => {
    await stack.worker.stop();
    const page = await newTab(await stack.person());
    await page.goto("/");
    await shows(page.getByRole("region", { name: "Terminal" }), /You are number \d+ in the queue/);
    const lab = new LabScreen(page);
    await page.getByRole("button", { name: /^Account/ }).click();
    stack.start("worker");
    await stack.ready();
    await lab.prompt();
    expect(await lab.button("Log out").isVisible()).toBe(true);
  });
});
