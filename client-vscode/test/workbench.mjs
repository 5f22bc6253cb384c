// What a writer does in VS Code, through a browser.
import { setTimeout as pause } from "node:timers/promises";

import { chromium } from "playwright-core";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 240_000);
const MOMENT_MS = 10_000;

async function retried(step) {
  for (const deadline = Date.now() + PATIENCE_MS; ; ) {
    try {
      return await step();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export class Workbench {
  static async use(scenario) {
    const browser = await chromium.launch({
      executablePath: process.env.CHROMIUM,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    });
    const page = await browser.newPage({ viewport: { width: 1180, height: 620 } });
    page.setDefaultTimeout(PATIENCE_MS);
    const workbench = new Workbench(page);
    try {
      await page.goto(process.env.WORKBENCH_URL);
      await scenario(workbench);
    } catch (error) {
      await workbench.screenshot("failure");
      throw error;
    } finally {
      await browser.close();
    }
  }

  constructor(page) {
    this.page = page;
    this.editor = page.locator(".editor-instance > .monaco-editor");
  }

  screenshot(name) {
    return this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  }

  see(selector, text) {
    return this.page.locator(selector, { hasText: text }).first().waitFor();
  }

  click(selector, text) {
    return this.page.locator(selector, { hasText: text }).first().click();
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  async open(name) {
    await this.page.locator(".explorer-item", { hasText: name }).dblclick();
    await this.see(`.tab.active[aria-label^="${name}"]`);
    await this.editor.waitFor();
  }

  async closeTab(name) {
    await this.open(name);
    await this.editor.click();
    await this.press("Control+w");
    await this.page.locator(`.tab[aria-label^="${name}"]`).waitFor({ state: "hidden" });
  }

  /** At the top of the page. */
  async type(text) {
    await this.editor.click();
    await this.press("Control+Home");
    await this.page.keyboard.insertText(text);
  }

  /** The text on screen, with each run of white space as one space. */
  async text() {
    const lines = await this.editor
      .locator(".view-line")
      .evaluateAll((all) => all.map((line) => [parseFloat(line.style.top), line.textContent]));
    lines.sort(([a], [b]) => a - b);
    return lines.map(([, text]) => text).join(" ").replace(/\s+/g, " ").trim();
  }

  async textOnce(accepted) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(100)) {
      const text = await this.text();
      if (accepted(text)) return text;
    }
    throw new Error(`The text never passed ${accepted}: ${await this.text()}`);
  }

  /** Waits for a message, and then clears it or presses its button. Gives the others. */
  async message(text, button) {
    const center = this.page.locator(".notifications-center");
    const bell = this.page.locator("[id='status.notifications']");
    const item = center.locator(".notification-list-item", { hasText: text }).first();
    const target = item.locator(button ? ".monaco-button" : ".codicon-notifications-clear", { hasText: button });
    // A toast fades, so this uses the list. That closes by itself when a progress bar leaves it.
    const all = await retried(async () => {
      if (!(await center.isVisible())) await bell.click();
      await item.hover({ timeout: MOMENT_MS });
      const shown = await center.locator(".notification-list-item-message").allTextContents();
      await target.click({ timeout: MOMENT_MS });
      return shown;
    });
    await item.waitFor({ state: "hidden" });
    if (await center.isVisible()) await bell.click();
    return all.filter((each) => !each.includes(text));
  }

  /** Whether a writer can see the element: it is in the window, and nothing covers it. */
  async waitUntilInSight(selector) {
    await this.page.waitForFunction((wanted) => {
      const { document } = globalThis;
      return [...document.querySelectorAll(wanted)].some((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const found = width > 0 && document.elementFromPoint(left + 1, top + height / 2);
        return found && found.closest(".view-lines");
      });
    }, selector);
  }

  async goTo(line, column) {
    await this.quickInput(`:${line}:${column}`, "Control+g", /line \d+/);
  }

  async command(title) {
    await this.quickInput(`>plainly: ${title}`, "F1", title);
  }

  async quickInput(text, key, row) {
    await this.press(key);
    await this.page.locator(".quick-input-box input").fill(text);
    await this.see(".quick-input-list .monaco-list-row.focused", row);
    await this.press("Enter");
  }

  /** Opens the code actions until they hold `title`. The server may still be at work on it. */
  async actionMenu(title) {
    const row = this.page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
    return retried(async () => {
      await this.press("Control+.");
      await row.waitFor({ timeout: MOMENT_MS }).catch(async (error) => {
        await this.press("Escape");
        throw error;
      });
      return row;
    });
  }

  async codeAction(title) {
    const row = await this.actionMenu(title);
    // The menu ignores the pointer until it has moved.
    await row.hover({ force: true });
    await row.click();
  }
}
