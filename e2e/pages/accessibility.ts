import axe from "axe-core";
import type { Page } from "playwright-core";

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** The themes differ in nothing but colour, so the other rules need to run in only one. */
const RULES = { dark: ["color-contrast", "link-in-text-block"], light: STANDARDS };

/** What axe finds wrong with the page as it stands, in the light theme and in the dark. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults: string[] = [];
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme="${colorScheme}"]`).waitFor();
    const violations = await page.evaluate(async (runOnly) => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const inPage = (window as unknown as { axe: typeof axe }).axe;
      return (await inPage.run({ runOnly, resultTypes: ["violations"] })).violations;
    }, RULES[colorScheme]);
    for (const { id, nodes } of violations) {
      faults.push(
        ...nodes.map((node) => `${colorScheme}, ${id}: ${node.html} ${node.failureSummary}`),
      );
    }
  }
  return faults;
}
