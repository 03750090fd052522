import { run } from "./shell.mjs";
import { ensureBuildTools, ensurePackages } from "./toolchain.mjs";

ensurePackages();
ensureBuildTools();
run("cargo", ["fmt"]);
run("prettier", ["--write", "--log-level=warn", "."]);
