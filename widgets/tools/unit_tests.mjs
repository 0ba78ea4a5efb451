// Runs each *.test.ts under Node's own test runner, which needs them as JavaScript.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";

const outdir = mkdtempSync(join(tmpdir(), "tableodds-"));
const entryPoints = ["widgets/**/*.test.ts", "lessons/**/*.test.ts"];
const { metafile } = buildSync({ entryPoints, outdir, bundle: true, platform: "node", metafile: true });
const { status } = spawnSync(process.execPath, ["--test", ...Object.keys(metafile.outputs)], {
  stdio: "inherit",
});
rmSync(outdir, { recursive: true });
process.exit(status ?? 1);
