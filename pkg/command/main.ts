#!/usr/bin/env node
// The `tickfold` command: its arguments and its exit codes.
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { TickfoldError } from "tickfold";
import { check } from "./check.js";
import { Failure } from "./failure.js";
import { printLines } from "./print.js";

const EXIT = { passed: 0, failed: 1, couldNotRun: 2 };

const program = new Command("tickfold")
  .description("Checks an idle game's content.")
  .version(createRequire(import.meta.url)("tickfold/package.json").version)
  .showHelpAfterError("Add --help for the usage.")
  .exitOverride();

function subcommand<Options>(name: string, run: (file: string, options: Options) => Promise<boolean>): Command {
  return program
    .command(name)
    .argument("<content>", "a JSON file, or a JavaScript or TypeScript module that exports the content")
    .option("--json", "print the result as JSON")
    .action(async (file: string, options: Options) => {
      process.exitCode = (await run(file, options)) ? EXIT.passed : EXIT.failed;
    });
}

subcommand("check", check).description("list the problems in content, and exit with 1 if there are any");

// A reader such as `head` may stop listening early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  // Commander has printed its own message, or the help.
  const isPrinted = error instanceof CommanderError;
  process.exitCode = isPrinted && error.exitCode === 0 ? EXIT.passed : EXIT.couldNotRun;
  if (error instanceof Failure || error instanceof TickfoldError)
    printLines([`error: ${error.message}`], process.stderr);
  else if (!isPrinted) console.error(error);
}
// A module of content may have started a timer, which would keep the process alive.
process.stdout.write("", () => process.exit());
