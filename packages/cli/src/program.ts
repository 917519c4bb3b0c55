/** The commands. Their flags are in flags/, and each command's code loads only when it runs. */
import { Command } from "commander";
import { loadLibrary } from "@farlife/engine";
import { version } from "../../../package.json";
import { Failure } from "./failure.ts";
import { addAnalysisOptions, addCensusOptions } from "./flags/analysis.ts";
import { boardCommand } from "./flags/board.ts";
import { addFollowOptions } from "./flags/follow.ts";
import { countOption, numberOption } from "./flags/numbers.ts";
import { addOutputOptions } from "./flags/pictures.ts";
import { addRunOptions } from "./flags/run.ts";
import { addMergeOptions, addSearchOptions } from "./flags/search.ts";
import { exitWith, print } from "./terminal.ts";

const DEFAULT_PORT = 4323;

const EXAMPLES = `
Examples:
  farlife                                        open the explorer
  farlife view pattern.rle
  farlife run -s acorn -g 5206 -o acorn.png
  farlife run -s glider-gun -g 1e30 --json
  farlife census -s r-pentomino
  farlife search --rule HighLife --soups 1000

"farlife COMMAND --help" lists a command's options and the built-in patterns.`;

/** The commands that take a flag, as in "identify, census". */
function commandsWith(flag: string, program: Command): string {
  return program.commands
    .filter(({ options }) => options.some(({ short, long }) => flag === short || flag === long))
    .map((command) => command.name())
    .join(", ");
}

function refuseUsage(text: string, program: Command): never {
  if (/-h, --height.*missing/.test(text))
    exitWith(new Failure("-h needs the board's height; for help, use --help"));
  if (text.includes("too many arguments for 'view'")) {
    const commands = program.commands.map((command) => command.name()).join(", ");
    exitWith(new Failure(`expected a command (${commands}) or one FILE, not "${program.args.join(" ")}"`));
  }
  const flag = /unknown option '(-[\w-]+)'/.exec(text)?.[1];
  const owners = flag && commandsWith(flag, program);
  if (owners) exitWith(new Failure(`${flag} is an option only of farlife ${owners}`));
  exitWith(
    new Failure(
      text
        .replace(/^error: /, "")
        .trim()
        .replace(/\s*\n/g, " "),
    ),
  );
}

export async function createProgram(): Promise<Command> {
  const program: Command = new Command("farlife")
    .description("Conway's Game of Life on a board with no edges")
    .version(version, "-V, --version", "print the version")
    .helpOption("--help", "show help")
    .configureOutput({ writeOut: print, outputError: (text) => refuseUsage(text, program) })
    .addHelpText("after", EXAMPLES);

  // Only help lists the built-in patterns, and loading them all would slow every other run.
  const mayShowHelp = process.argv.some((word) => word === "--help" || word === "help");
  const library = mayShowHelp ? await loadLibrary() : [];
  const patternList = (): string => {
    const ids = ["empty", "random", ...library.flatMap((group) => group.patterns.map(({ id }) => id))];
    const lines = program.createHelp().boxWrap(ids.join(", "), 78);
    return `\nBuilt-in patterns:\n${lines.replace(/^/gm, "  ")}`;
  };
  const add = (name: string, description: string): Command =>
    boardCommand(program, name, description, patternList);

  add("view", "open the explorer in a browser (the default)")
    .addOption(numberOption("--port <N>", "0 takes any free port", 0, 65_535).default(DEFAULT_PORT))
    .option("--no-open", "only print the address")
    .action(async (file, options) => (await import("./commands/view.ts")).view(file, options));
  addOutputOptions(
    addRunOptions(add("run", "advance a board, then describe it or write it to a file")),
  ).action(async (file, options) => (await import("./commands/run.ts")).run(file, options));
  addAnalysisOptions(add("identify", "say what a pattern is, with its period, speed and growth"))
    .addOption(countOption("--period <N>", "test this one period, at any size"))
    .action(async (file, options) => (await import("./commands/analyse.ts")).printIdentity(file, options));
  addCensusOptions(add("census", "run until the board settles, and count its objects")).action(
    async (file, options) => (await import("./commands/analyse.ts")).printCensus(file, options),
  );
  addFollowOptions(add("follow", "follow a ship through whatever it meets, and list its flights")).action(
    async (file, options) => (await import("./commands/follow.ts")).printRoute(file, options),
  );
  addSearchOptions(
    program.command("search").description("run random soups, and count what they leave"),
  ).action(async (options) => (await import("./commands/search.ts")).runSearch(options));
  addMergeOptions(program.command("merge").description("add up searches that were saved with -o"))
    .argument("<FILE...>")
    .action(async (files, options) => (await import("./commands/search.ts")).runMerge(files, options));
  add("link", "print an address that opens the board in the explorer")
    .addOption(countOption("-g, --generations <N>", "how far the page is to advance it (default: 0)"))
    .option("--base <URL>", `the explorer's address (default: http://127.0.0.1:${DEFAULT_PORT}/)`)
    .action(async (file, options) => (await import("./commands/link.ts")).printLink(file, options));
  return program;
}
