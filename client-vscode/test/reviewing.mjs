// A writer agrees to the model's download, reads a draft and reviews a page, with the tiny models.
// tests/editors/test_vscode.py runs this.
import assert from "node:assert/strict";

import { Workbench } from "./workbench.mjs";

const ROW = ".quick-input-list .monaco-list-row";
const FOCUSED = `${ROW}.focused`;
const DOUBT = "“unless the office sends a waiver” is gone";

async function noDiff(code) {
  await code.page.locator(".monaco-diff-editor").waitFor({ state: "hidden" });
}

async function grammarWorksUntilAYes(code) {
  await code.open("page.md");
  await code.see(".statusbar-item", /Grade \d/);
  await code.goTo(3, 5);
  await code.command("Simplify Sentence");
  await code.see(FOCUSED, "We use the tool.");
  await code.screenshot("consent");
  await code.press("Escape");
  await noDiff(code);
  await code.message("a download of 1 MB", "Not now");
  await code.message("grammar alone");
  await code.editor.click();
  await code.command("Get the Rewriting Model");
  await code.message("a download of 1 MB", "Download");
  await code.message("The model is ready");
  await code.editor.click();
}

async function theModelFollowsGrammar(code) {
  await code.goTo(5, 5);
  await code.command("Simplify Sentence");
  await code.see(ROW, "That way, later requests");
  await code.see(FOCUSED, "so that later requests"); // Enter still takes what the writer has read.
  await code.screenshot("followed");
  await code.press("Escape");
  await noDiff(code);
}

async function oneClickShowsADraftAndDoesNotApplyIt(code) {
  const before = await code.text();
  await code.goTo(7, 5);
  await code.codeAction("Simplify this sentence");
  await code.see(ROW, `Draft: ${DOUBT}`);
  await code.see(FOCUSED, "Keep my text");
  await code.see(".monaco-diff-editor .modified .view-line", /⚠\s“unless\sthe\soffice/);
  await code.screenshot("draft");
  await code.press("Enter");
  await noDiff(code);
  assert.equal(await code.text(), before);
}

async function theReviewWalksThePage(code) {
  await code.command("Review This Page");
  await code.see(".quick-input-title", /Review, grade [\d.]+, 4 left/);
  await code.see(FOCUSED, "Skip");
  await code.screenshot("review-advice");
  await code.press("Enter");
  await code.see(".quick-input-title", "3 left");
  await code.see(ROW, `Draft: ${DOUBT}`);
  await code.screenshot("review-draft");
  await code.click(ROW, "Draft");
  await code.see(".quick-input-title", /grade [\d.]+ → [\d.]+, 2 left/);
  await code.see(FOCUSED, "That way");
  await code.screenshot("review");
  await code.press("Enter");
  await code.see(".quick-input-title", "1 left");
  await code.click(ROW, "Stop here");
  await code.message("Review stopped: 2 accepted, 1 skipped, 1 left");
  await code.editor.click();
  await code.command("Review This Page");
  await code.see(FOCUSED, "We use the tool.");
  await code.press("Enter");
  await code.message("Review done: 3 accepted, 1 skipped");
  const rewritten = ["We use the tool.", "That way, later", "every year. The office must"];
  await code.textOnce((text) => rewritten.every((each) => text.includes(each)));
}

await Workbench.use(async (code) => {
  for (const step of [
    grammarWorksUntilAYes,
    theModelFollowsGrammar,
    oneClickShowsADraftAndDoesNotApplyIt,
    theReviewWalksThePage,
  ]) {
    console.log(step.name);
    await step(code);
  }
});
