// Builds plainly.vsix. It holds the server's wheel, which "Install Server" installs.
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";

import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

function buildWheel() {
  const run = (program, ...args) => execFileSync(program, args, { stdio: "inherit" });
  try {
    run("uv", "build", "--quiet", "--wheel", "--out-dir", "dist", "..");
  } catch (error) {
    if (error.code !== "ENOENT") throw error;
    const python = process.platform === "win32" ? "py" : "python3";
    run(python, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", "dist", "..");
  }
}

rmSync("dist", { recursive: true, force: true });
buildWheel();
copyFileSync("../LICENSE", "dist/LICENSE");
await build({
  entryPoints: ["src/extension.ts"],
  outdir: "dist",
  bundle: true,
  minify: true,
  platform: "node",
  external: ["vscode"],
});
await createVSIX({
  packagePath: "plainly.vsix",
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
