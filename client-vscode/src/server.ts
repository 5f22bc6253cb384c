// Starts, stops and restarts the language server.
import { homedir } from "node:os";
import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  LanguageClient,
  LanguageClientOptions,
} from "vscode-languageclient/node";

import { installServer, ownEnvironment } from "./install";
import { llmEnvironment } from "./llm";
import { findServer, trustedFolders } from "./locate";
import { CHOOSE_REWRITE } from "./protocol";

// The server would report these as unknown.
const EXTENSION_SETTINGS = new Set(["path", "languages", "llm", "shadeHardSentences", "trace"]);
const SCHEMES = ["file", "untitled"];

export class Server {
  private client: LanguageClient | undefined;
  private turn = Promise.resolve();
  private readonly log = vscode.window.createOutputChannel("plainly", { log: true });
  private readonly changed = new vscode.EventEmitter<void>();
  // A notification fades, and then nothing would tell why there are no findings.
  private readonly notInstalled = vscode.window.createStatusBarItem("missing", vscode.StatusBarAlignment.Right, 101);
  /** The server started or stopped, or its settings changed. */
  readonly onDidChange = this.changed.event;

  constructor(private readonly context: vscode.ExtensionContext) {
    this.notInstalled.name = "Missing server";
    this.notInstalled.text = "$(cloud-download) Install plainly";
    this.notInstalled.command = "plainly.install";
    context.subscriptions.push(this.log, this.changed, this.notInstalled);
  }

  /** The running client, if it checks this document. */
  clientFor(document: vscode.TextDocument): LanguageClient | undefined {
    const checked = vscode.languages.match(selector(), document) > 0;
    return checked && this.client?.isRunning() ? this.client : undefined;
  }

  restart(): Promise<void> {
    return this.inTurn(() => this.start());
  }

  install(): Promise<void> {
    return this.inTurn(async () => {
      if (await installServer(this.context, this.log)) await this.start();
    });
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    this.changed.fire();
    // It has ended the process by the time that it throws.
    await client?.dispose().catch(() => undefined);
  }

  async sendSettings(): Promise<void> {
    if (!this.client?.isRunning()) return;
    await this.client.sendNotification(DidChangeConfigurationNotification.type, { settings: null });
    this.changed.fire();
  }

  /** Stops the server and runs `work`. Calls that overlap would leave two servers running. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    this.turn = this.turn
      .then(() => this.stop())
      .then(work)
      .catch((error: unknown) => void this.report(error));
    return this.turn;
  }

  private async start(): Promise<void> {
    const program = findServer(ownEnvironment(this.context));
    if (!program) {
      this.notInstalled.show();
      void this.offerToInstall();
      return;
    }
    this.notInstalled.hide();
    this.log.info(`Starting ${program}`);
    const env = { ...process.env, ...(await llmEnvironment(this.context.secrets)) };
    const options = { cwd: trustedFolders()[0] ?? homedir(), env };
    const command = { command: program, args: ["serve"], options };
    this.client = new LanguageClient("plainly", "plainly", command, clientOptions(this.log));
    await this.client.start();
    await vscode.commands.executeCommand("setContext", "plainly.languages", languages());
    this.changed.fire();
  }

  private async offerToInstall(): Promise<void> {
    const answer = await vscode.window.showInformationMessage(
      "plainly needs its server. Install it into the extension's own storage?",
      "Install",
      "Choose a Program",
    );
    if (answer === "Install") await this.install();
    else if (answer) await vscode.commands.executeCommand("workbench.action.openSettings", "plainly.path");
  }

  private async report(error: unknown): Promise<void> {
    const message = error instanceof Error ? error.message : String(error);
    this.log.error(message);
    const firstLine = message.split("\n", 1).join("");
    if (await vscode.window.showErrorMessage(`plainly: ${firstLine}`, "Show Log")) this.log.show();
  }
}

function languages(): string[] {
  return vscode.workspace.getConfiguration("plainly").get("languages", []);
}

function selector(): { scheme: string; language: string }[] {
  return languages().flatMap((language) => SCHEMES.map((scheme) => ({ scheme, language })));
}

function clientOptions(log: vscode.LogOutputChannel): LanguageClientOptions {
  return {
    documentSelector: selector(),
    outputChannel: log,
    middleware: {
      workspace: {
        configuration: async (params, token, next) => {
          const sections = await next(params, token);
          return Array.isArray(sections) ? sections.map(serverSettings) : sections;
        },
      },
      // Our diff shows a rewrite better than the buttons of a message would.
      executeCommand: (command, args, next): unknown =>
        command === CHOOSE_REWRITE
          ? vscode.commands.executeCommand("plainly.simplify")
          : next(command, args),
    },
  };
}

function serverSettings(section: object | null): object {
  const entries = Object.entries(section ?? {});
  return Object.fromEntries(entries.filter(([key]) => !EXTENSION_SETTINGS.has(key)));
}
