// "Simplify Sentence or Selection": shows each rewrite as a diff, and applies the chosen one.
import * as path from "node:path";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { REWRITES } from "./protocol";
import { Server } from "./server";

const SCHEME = "plainly-preview";

interface Choice extends vscode.QuickPickItem {
  edits: vscode.TextEdit[];
}

export class Preview implements vscode.Disposable {
  private readonly texts = new Map<string, string>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  private readonly provider = vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    onDidChange: this.changed.event,
    provideTextDocumentContent: (uri) => this.texts.get(uri.path),
  });
  private count = 0;

  constructor(private readonly server: Server) {}

  dispose(): void {
    this.provider.dispose();
    this.changed.dispose();
  }

  async simplify(): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    const client = editor && this.server.clientFor(editor.document);
    if (!editor || !client) {
      tell("It does not check this document. See the setting plainly.languages.");
      return;
    }
    const { document, viewColumn } = editor;
    const { version } = document;
    const choices = await choicesFor(client, editor);
    const choice = choices.length ? await this.choose(document, choices) : undefined;
    if (!choice) return;
    const target = await vscode.window.showTextDocument(document, viewColumn);
    const applied =
      document.version === version &&
      (await target.edit((builder) => {
        for (const edit of choice.edits) builder.replace(edit.range, edit.newText);
      }));
    if (!applied) tell("The text has changed since you asked, so it stays as it is. Ask again.");
  }

  private async choose(document: vscode.TextDocument, choices: Choice[]): Promise<Choice | undefined> {
    const name = path.basename(document.fileName);
    const [before, after] = [this.newUri(name), this.newUri(name)];
    const show = (choice: Choice | undefined) => {
      this.texts.set(after.path, edited(document, choice?.edits ?? []));
      this.changed.fire(after);
    };
    this.texts.set(before.path, document.getText());
    show(choices[0]);
    try {
      const options = { preview: false, selection: choices[0]?.edits[0]?.range };
      await vscode.commands.executeCommand("vscode.diff", before, after, `Rewrite in ${name}`, options);
      return await vscode.window.showQuickPick(choices, {
        placeHolder: "Enter applies the rewrite. Escape keeps your text.",
        ignoreFocusOut: true,
        onDidSelectItem: (item) => {
          show(item as Choice);
        },
      });
    } finally {
      await closeDiff(after);
      for (const uri of [before, after]) this.texts.delete(uri.path);
    }
  }

  /** It ends in the document's name, so that it gets the same syntax colors. */
  private newUri(name: string): vscode.Uri {
    return vscode.Uri.from({ scheme: SCHEME, path: `/${++this.count}/${name}` });
  }
}

async function choicesFor(client: LanguageClient, editor: vscode.TextEditor): Promise<Choice[]> {
  const params = {
    textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(editor.document),
    range: client.code2ProtocolConverter.asRange(editor.selection),
  };
  const options = { location: vscode.ProgressLocation.Notification, title: "Rewriting", cancellable: true };
  const answer = await vscode.window.withProgress(options, (_, token) =>
    client.sendRequest(REWRITES, params, token).catch((error: unknown) => {
      if (token.isCancellationRequested) return undefined;
      throw error;
    }),
  );
  if (answer?.message) tell(answer.message);
  return (answer?.rewrites ?? []).map(({ title, text, edits }) => ({
    label: withoutIcons(title),
    detail: withoutIcons(text),
    edits: edits.map((edit) => client.protocol2CodeConverter.asTextEdit(edit)),
  }));
}

function edited(document: vscode.TextDocument, edits: vscode.TextEdit[]): string {
  return edits
    .toSorted((a, b) => a.range.start.compareTo(b.range.start))
    .reduceRight(
      (text, { range, newText }) =>
        text.slice(0, document.offsetAt(range.start)) + newText + text.slice(document.offsetAt(range.end)),
      document.getText(),
    );
}

async function closeDiff(after: vscode.Uri): Promise<void> {
  const tabs = vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof vscode.TabInputTextDiff && input.modified.path === after.path);
  await vscode.window.tabGroups.close(tabs);
}

/** A quick pick would draw "$(name)" as an icon. */
function withoutIcons(text: string): string {
  return text.replaceAll("$(", "\\$(");
}

function tell(message: string): void {
  void vscode.window.showInformationMessage(`plainly: ${message}`);
}
