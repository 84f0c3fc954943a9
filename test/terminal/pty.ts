// A real pseudo-terminal from the `script` command, with a terminal emulator reading its screen.

import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import xterm from "@xterm/headless";
import { onTestFinished, vi } from "vitest";
import { COMMAND, scratchFolder } from "../support/command.ts";

export const KEYS = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", enter: "\r", ctrlC: "\x03" };

export interface PtyOptions {
  cols?: number;
  rows?: number;
  /** The user's home folder. A new one by default. */
  home?: string;
  env?: Record<string, string>;
  /** Shell text that goes right before the command, such as `cat maze.txt |`. */
  before?: string;
  /** Shell text that limits the program alone, such as `ulimit -f 0;`. */
  limits?: string;
  /** Arguments for Node itself. */
  node?: string[];
  /** How many times as fast its time passes, and the date that it takes for now. */
  haste?: number;
  now?: string;
}

export const CLOCK = new URL("clock.js", import.meta.url).href;

/** How many games each home has seen. That is the next one's seed, so a test deals the same mazes on every run. */
const visits = new Map<string, number>();

const quoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

export function recordsPath(home: string) {
  return join(
    home,
    process.platform === "darwin" ? "Library/Application Support" : ".local/share",
    "mazewright/records.json",
  );
}

export function writeInto(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Runs `mazewright play` in a terminal of its own. */
export function startGame(args: string[], options: PtyOptions = {}) {
  const { cols = 80, rows = 24, home = scratchFolder(), before = "", limits = "", haste, now } = options;
  visits.set(home, (visits.get(home) ?? 0) + 1);
  const node = [
    `--random-seed=${visits.get(home)}`,
    ...(haste || now ? ["--import", CLOCK] : []),
    ...(options.node ?? []),
  ];
  const notes = scratchFolder();
  const note = (name: string) => (existsSync(join(notes, name)) ? readFileSync(join(notes, name), "utf8").trim() : "");
  const command = [process.execPath, ...node, COMMAND, "play", ...args].map(quoted).join(" ");
  const steps = [
    `stty rows ${rows} cols ${cols}; tty > tty; stty -g > before; echo the shell`,
    `(${before} sh -c 'echo $$ > pid; ${limits} exec "$@"' sh ${command})`,
    `status=$?; stty -g > after; echo "exit status $status"`,
  ].join("; ");
  // The BSD `script` takes other arguments, and refuses the socket that Node gives it for input.
  const script =
    process.platform === "linux"
      ? `script -qc ${quoted(steps)} /dev/null`
      : `script -q /dev/null sh -c ${quoted(steps)}`;
  const child = spawn("sh", ["-c", `cat | ${script}`], {
    cwd: notes,
    env: {
      PATH: process.env.PATH,
      HOME: home,
      SHELL: "/bin/sh",
      TERM: "xterm-256color",
      HASTE: haste?.toString(),
      NOW: now,
      ...options.env,
    },
  });
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  let output = "";
  let title = "";
  terminal.onTitleChange((text) => (title = text));
  child.stdout.setEncoding("utf8").on("data", (text: string) => terminal.write(text, () => (output += text)));
  child.stdin.on("error", () => {});

  const lines = () => {
    const buffer = terminal.buffer.active;
    return Array.from(
      { length: terminal.rows },
      (_, row) => buffer.getLine(buffer.baseY + row)?.translateToString(true) ?? "",
    );
  };
  const screen = () => lines().join("\n");
  const until = (holds: () => unknown, what: unknown) =>
    vi.waitFor(
      () => {
        // A frame may arrive in pieces.
        const isWhole = output.lastIndexOf("\x1b[?2026l") >= output.lastIndexOf("\x1b[?2026h");
        if (!isWhole || !holds()) throw new Error(`Waited for ${String(what)}. Title: ${title}. Screen:\n${screen()}`);
      },
      { timeout: 30_000, interval: 4 },
    );
  const signal = (name: NodeJS.Signals) => process.kill(Number(note("pid")), name);
  const exited = new Promise((resolve) => child.once("exit", resolve));
  onTestFinished(async () => {
    try {
      if (note("pid") && !note("after")) signal("SIGKILL");
    } catch (error) {
      // The game has just ended by itself, and the shell has yet to note that.
      if (error.code !== "ESRCH") throw error;
    }
    child.stdin.end();
    // The shell writes its last notes into a folder that is about to be removed.
    await exited;
  });

  return {
    home,
    terminal,
    lines,
    screen,
    signal,
    until,
    title: () => title,
    /** All that the program has written, escape sequences included. */
    output: () => output,
    press: (keys: string) => void child.stdin.write(keys),
    sees: (text: string | RegExp) =>
      until(() => (typeof text === "string" ? screen().includes(text) : text.test(screen())), text),
    resize(newCols: number, newRows: number) {
      terminal.resize(newCols, newRows);
      execFileSync("sh", ["-c", `stty rows ${newRows} cols ${newCols} < ${quoted(note("tty"))}`]);
    },
    /** Waits for the program to end, and tells how it left things. */
    async ended() {
      await until(() => /exit status \d+\r?\n/.test(output), "the program's end");
      const isRestored =
        note("before") === note("after") &&
        terminal.buffer.active.type === "normal" &&
        terminal.modes.wraparoundMode &&
        output.lastIndexOf("\x1b[?25h") >= output.lastIndexOf("\x1b[?25l");
      return { status: Number(/exit status (\d+)/.exec(output)?.[1]), isRestored };
    },
  };
}

export type GameTerminal = ReturnType<typeof startGame>;
