// Hands the user's own LLM settings to the server, in its environment and never in a message.
import * as vscode from "vscode";

const SECRET = "llmKey";

interface SavedKey {
  url: string;
  key: string;
}

/** With no address in the settings, the server inherits the variables that VS Code has. */
export async function llmEnvironment(secrets: vscode.SecretStorage): Promise<NodeJS.ProcessEnv> {
  const url = ownSetting("url");
  if (!url) return {};
  const saved = JSON.parse((await secrets.get(SECRET)) ?? "null") as SavedKey | null;
  return {
    PLAINLY_LLM_URL: url,
    PLAINLY_LLM_MODEL: ownSetting("model"),
    PLAINLY_LLM_TIMEOUT: ownSetting("timeout"),
    // A key goes only to the address that it was given for.
    PLAINLY_LLM_KEY: saved?.url === url ? saved.key : "",
  };
}

/** Whether the key changed. */
export async function askForKey(secrets: vscode.SecretStorage): Promise<boolean> {
  const url = ownSetting("url");
  if (!url) {
    void vscode.window.showInformationMessage("plainly: First set plainly.llm.url in your user settings.");
    return false;
  }
  const key = await vscode.window.showInputBox({
    prompt: "The key for the address in plainly.llm.url. Leave it empty to remove the key.",
    password: true,
    ignoreFocusOut: true,
  });
  if (key === undefined) return false;
  await (key ? secrets.store(SECRET, JSON.stringify({ url, key })) : secrets.delete(SECRET));
  return true;
}

/** The user's value, whatever a workspace says. */
function ownSetting(name: string): string {
  const values = vscode.workspace.getConfiguration("plainly.llm").inspect<string | number>(name);
  return String(values?.globalValue ?? "").trim();
}
