import { launchBrowser } from "@shellyard/testing/browser";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import type { Person } from "../stack/person.ts";
import { startStack } from "../stack/stack.ts";

/** A small laptop. */
const VIEWPORT = { width: 1280, height: 680 };

/** A whole stack, and a browser to visit it with. */
export async function startPages(options?: Parameters<typeof startStack>[0]) {
  const [stack, browser] = await Promise.all([startStack(options), launchBrowser()]);

  /**
   * A blank tab in a profile of its own, logged in if a person is given. The test fails if a page
   * throws, breaks its security policy or asks another host for anything.
   */
  async function newTab(person?: Person, context: BrowserContextOptions = {}): Promise<Page> {
    const page = await browser.newPage({ baseURL: stack.url, viewport: VIEWPORT, ...context });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== stack.url) faults.push(request.url());
    });
    onTestFinished(async () => {
      await page.context().close();
      expect(faults).toEqual([]);
    });
    if (person) {
      const { login, password } = person.account;
      await page.request.post("/api/v1/auth/login", { data: { login, password } });
    }
    return page;
  }

  async function visit(person: Person | undefined, path = "/", context?: BrowserContextOptions) {
    const page = await newTab(person, context);
    await page.goto(path);
    return page;
  }

  return {
    stack,
    newTab,
    visit,
    /** A new student at a prompt. */
    async openLab(context?: BrowserContextOptions) {
      const person = await stack.person();
      const lab = new LabScreen(await visit(person, "/", context));
      await lab.prompt();
      return { lab, page: lab.page, person, session: await person.session() };
    },
    async stop(): Promise<void> {
      await browser.close();
      await stack.stop();
    },
  };
}

/** The lab's page, as a student uses it. */
export class LabScreen {
  readonly page: Page;
  readonly terminal: Locator;
  readonly files: Locator;
  readonly log: Locator;
  readonly messageBox: Locator;

  constructor(page: Page) {
    this.page = page;
    this.terminal = page.locator(".xterm-rows");
    this.files = page.getByRole("region", { name: "Files" });
    this.log = page.getByRole("log");
    this.messageBox = page.getByLabel("Message the tutor");
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  prompt(): Promise<void> {
    return shows(this.terminal, "$");
  }

  async type(command: string): Promise<void> {
    await this.page.getByLabel("Terminal input").focus();
    await this.page.keyboard.insertText(command);
    await this.page.keyboard.press("Enter");
  }

  async say(text: string): Promise<void> {
    await this.messageBox.fill(text);
    await this.messageBox.press("Enter");
  }
}

/** Waits until a part of the page holds some text. */
export async function shows(part: Locator, text: string | RegExp): Promise<void> {
  const read = async () => (await part.allInnerTexts()).join("\n").replaceAll("\u00a0", " ");
  await expect.poll(read).toMatch(text);
}

/** Waits until an element has the keyboard's focus. */
export async function hasFocus(element: Locator): Promise<void> {
  await expect.poll(() => element.evaluate((node) => node === document.activeElement)).toBe(true);
}

/** Presses Tab or Shift+Tab until a control has the focus, and fails if it never does. */
export async function tabTo(control: Locator, key: "Tab" | "Shift+Tab"): Promise<void> {
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((node) => node === document.activeElement)) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`${key} does not lead to ${control}.`);
}
