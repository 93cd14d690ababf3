import fs from "node:fs";
import path from "node:path";
import type { KeyInput, LaunchOptions } from "puppeteer-core";

function find(variable: string, names: readonly string[]): { variable: string; executablePath: string | undefined } {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return { variable, executablePath: process.env[variable] || onPath.find((file) => fs.existsSync(file)) };
}

/** Each is named by its variable, or else is the first on PATH. Neither can look up a host. */
export const browsers = {
  Chromium: {
    ...find("RIE_TEST_BROWSER", ["chromium", "chromium-browser", "google-chrome", "chrome.exe"]),
    args: ["--no-sandbox", "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND"],
  },
  Firefox: {
    ...find("RIE_TEST_FIREFOX", ["firefox-esr", "firefox", "firefox.exe"]),
    browser: "firefox",
    extraPrefsFirefox: { "network.dns.disabled": true },
  },
} as const;

export const desktop = { width: 1100, height: 600 };

export type Driver = Awaited<ReturnType<typeof drive>>;

/** One tab, with all that it requests and all its errors, and what a reader can do in it. */
export async function drive(options: LaunchOptions) {
  const { launch } = await import("puppeteer-core");
  const browser = await launch({ ...options, defaultViewport: desktop, timeout: 100_000 });
  const page = (await browser.pages())[0] ?? (await browser.newPage());
  const requests: string[] = [];
  const errors: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => errors.push(message.text()));

  // A canvas has no elements, so Cytoscape is asked what it has drawn, and where.
  const drawn = () =>
    page.evaluate(() => {
      const graph = document.getElementById("graph");
      const { left, top } = graph.getBoundingClientRect();
      return graph._cyreg.cy.elements().map((one) => {
        const { x, y } = one.isNode() ? one.renderedPosition() : one.renderedMidpoint();
        const ends = one.isNode() ? [one] : [one.source(), one.target()];
        const name = ends.map((end) => end.data("label").replace("   ", " ")).join(" > ");
        const look = one.isNode() ? one.style("background-color") : one.style("line-style");
        return { name, isCard: one.isNode(), marks: one.classes(), look, x: left + x, y: top + y };
      });
    });
  return {
    page,
    requests,
    errors,
    close: () => browser.close(),
    drawn,
    names: async () => (await drawn()).map(({ name }) => name).sort(),
    cards: async () => (await drawn()).flatMap(({ name, isCard }) => (isCard ? name : [])),
    find: async (name: string) => (await drawn()).find((one) => one.name === name),
    /** What an element shows, on one line. */
    text: (selector = "aside") =>
      // biome-ignore lint/performance/useDomNodeTextContent: What is hidden must not count.
      page.evaluate((query) => document.querySelector(query).innerText.replace(/\s+/g, " "), selector),
    /** As if typed into the address bar. */
    visit: (hash: string) =>
      page.evaluate(async (target) => {
        const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
        const before = location.href;
        location.hash = target;
        if (location.href !== before) await changed;
      }, hash),
    /** Clicks the first control that shows a text, with the mouse. */
    async click(text: string) {
      const { x, y } = await page.evaluate((wanted) => {
        const controls = [...document.querySelectorAll<HTMLElement>("a, button, label, summary")];
        const control = controls.find((one) => one.checkVisibility() && one.textContent.includes(wanted));
        if (!control) throw new Error(`No control shows "${wanted}".`);
        control.scrollIntoView({ block: "nearest" });
        const { left, top, height } = control.getClientRects()[0];
        return { x: left + 4, y: top + height / 2 };
      }, text);
      await page.mouse.click(x, y);
    },
    async press(...keys: KeyInput[]) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Pastes over what the focused box holds. */
    type: (text: string) =>
      page.evaluate((pasted) => {
        (document.activeElement as HTMLInputElement).select();
        document.execCommand("insertText", false, pasted);
      }, text),
  };
}
