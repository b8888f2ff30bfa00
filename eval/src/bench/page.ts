import { launchBrowser } from "@shellyard/testing/browser";
import type { Benchmark } from "./benchmark.ts";
import { startLab } from "./lab/lab.ts";

/** All that an empty browser downloads until the lab shows a prompt, headers included. */
export const page: Benchmark = async ({ cleanUp }) => {
  const lab = await startLab(cleanUp);
  const browser = cleanUp.use(await launchBrowser());

  const firstLoad = async (encoding: string): Promise<number> => {
    const { headers } = await lab.person();
    const tab = await browser.newPage({ extraHTTPHeaders: headers });
    const devtools = await tab.context().newCDPSession(tab);
    let bytes = 0;
    devtools.on("Network.loadingFinished", ({ encodedDataLength }) => {
      bytes += encodedDataLength;
    });
    await devtools.send("Network.enable");
    await devtools.send("Network.setExtraHTTPHeaders", {
      headers: { ...headers, "accept-encoding": encoding },
    });
    await tab.goto(lab.url);
    await tab.locator(".xterm-rows", { hasText: "$" }).waitFor();
    await tab.evaluate(() => document.fonts.ready);
    await tab.waitForTimeout(1_000);
    await tab.close();
    return bytes / 1_000;
  };
  const gzip = await firstLoad("gzip");
  return {
    figures: [
      { name: "With gzip", unit: "KB", value: gzip },
      { name: "With Brotli", unit: "KB", value: await firstLoad("gzip, br") },
    ],
    targets: [{ name: "KB with gzip", measured: gzip, atMost: 300 }],
  };
};
