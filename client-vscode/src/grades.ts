// The grade in the status bar, and the shade behind hard sentences.
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { GRADES, Grades, asRange } from "./protocol";
import { Server } from "./server";

const PAUSE_MS = 400;

export class GradeView implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem("grade", vscode.StatusBarAlignment.Right, 101);
  private readonly shade = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("plainly.hardSentenceBackground"),
  });
  private readonly known = new WeakMap<vscode.TextDocument, Grades>();
  private readonly listeners: vscode.Disposable[];
  private timer: NodeJS.Timeout | undefined;
  private asking = new vscode.CancellationTokenSource();

  constructor(private readonly server: Server) {
    this.item.name = "Reading grade";
    this.item.command = "plainly.toggleShading";
    const refreshIfVisible = (uris: readonly vscode.Uri[]) => {
      const visible = vscode.window.visibleTextEditors.map(({ document }) => document.uri.toString());
      if (uris.some((uri) => visible.includes(uri.toString()))) this.refreshSoon();
    };
    this.listeners = [
      server.onDidChange(this.refreshSoon),
      vscode.window.onDidChangeVisibleTextEditors(this.refreshSoon),
      vscode.window.onDidChangeActiveTextEditor(this.showStatus),
      vscode.window.onDidChangeTextEditorSelection(this.showStatus),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (server.clientFor(document)) refreshIfVisible([document.uri]);
      }),
      // A change to the config reaches us only in this way.
      vscode.languages.onDidChangeDiagnostics(({ uris }) => {
        refreshIfVisible(uris);
      }),
    ];
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.asking.dispose();
    vscode.Disposable.from(this.item, this.shade, ...this.listeners).dispose();
  }

  private readonly refreshSoon = (): void => {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.asking.cancel();
      this.asking = new vscode.CancellationTokenSource();
      for (const editor of vscode.window.visibleTextEditors) void this.refresh(editor);
    }, PAUSE_MS);
  };

  private async refresh(editor: vscode.TextEditor): Promise<void> {
    const { document } = editor;
    const client = this.server.clientFor(document);
    const grades = client && (await this.ask(client, document));
    if (client && grades?.version !== document.version) return; // A newer request is on its way.
    if (grades) this.known.set(document, grades);
    else this.known.delete(document);
    const shaded = vscode.workspace.getConfiguration("plainly").get<boolean>("shadeHardSentences");
    const ranges = shaded ? (grades?.hardSentences ?? []) : [];
    editor.setDecorations(this.shade, ranges.map(asRange));
    this.showStatus();
  }

  private ask(client: LanguageClient, document: vscode.TextDocument): Promise<Grades | undefined> {
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
    // It fails when we cancel it, when the document closes, and when the server stops.
    return client.sendRequest(GRADES, { textDocument }, this.asking.token).catch(() => undefined);
  }

  private readonly showStatus = (): void => {
    const editor = vscode.window.activeTextEditor;
    const grades = editor && this.known.get(editor.document);
    if (!editor || !grades?.grade) {
      this.item.hide();
      return;
    }
    const { line } = editor.selection.active;
    const section = grades.sections.findLast(({ range }) => range.start.line <= line);
    const here = grades.sections.length > 1 ? section?.grade : undefined;
    this.item.text = `$(book) Grade ${grades.grade.toFixed()}${here ? ` · section ${here.toFixed()}` : ""}`;
    this.item.tooltip =
      `The years of school that a reader needs, from ${grades.words.toLocaleString()} words.\n` +
      `Hard sentences: ${grades.hardSentences.length}. Click to turn their shading on or off.`;
    this.item.show();
  };
}
