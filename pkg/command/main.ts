#!/usr/bin/env node
// The `tickfold` command: its arguments and its exit codes.
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { TickfoldError } from "tickfold";
import manifest from "tickfold/package.json" with { type: "json" };
import { check } from "./check.js";
import { Failure } from "./failure.js";
import { plan } from "./plan.js";
import { printLines } from "./print.js";

const EXIT = { passed: 0, failed: 1, couldNotRun: 2 };

const program = new Command("tickfold")
  .description("Checks an idle game's content, and finds how long it takes to play.")
  .version(manifest.version)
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

/** The engine judges the range. */
function toNumber(text: string): number {
  if (text.trim() === "" || !Number.isFinite(Number(text))) throw new InvalidArgumentError("It must be a number.");
  return Number(text);
}

subcommand("check", check).description("list the problems in content, and exit with 1 if there are any");
subcommand("plan", plan)
  .description("find the quickest way from a new game to a goal, and exit with 1 if none is found")
  .requiredOption("--goal <formula>", 'what must come to hold, such as "Points >= 1e6"')
  .option("--clicks-per-second <number>", "how often the player clicks", toNumber, 0)
  .option("--effort <number>", "how much to search: 2 is twice the work, and never a worse plan", toNumber, 1);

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
