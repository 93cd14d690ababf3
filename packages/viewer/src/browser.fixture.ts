import fs from "node:fs";
import path from "node:path";
import { onTestFinished } from "vitest";

const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** `RIE_TEST_BROWSER`, or else the first Chromium on PATH. */
export const browserPath =
  process.env.RIE_TEST_BROWSER ||
  names
    .flatMap((name) => (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));

/** A page that lasts until the test ends, with all that it requests and all its errors. */
export async function openPage() {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({ executablePath: browserPath, args: ["--disable-gpu", "--disable-quic"] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1100, height: 600 } });
  const requests: string[] = [];
  const errors: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => errors.push(message.text()));
  return { page, requests, errors };
}
