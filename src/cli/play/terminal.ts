// Takes over the terminal, and gives it back as it was, however the program ends.

import { openSync } from "node:fs";
import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { ReadStream, WriteStream } from "node:tty";
import { SESSION } from "../../i18n/en/terminal.ts";
import { MazeError } from "../../maze/error.ts";
import type { Frame } from "./frame.ts";

// Save the title, switch to the spare screen, hide the cursor, stop lines from wrapping; and the reverse.
const ENTER = "\x1b[22;0t\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l\x1b]2;\x07\x1b[23;0t";
// A terminal that knows these shows all that lies between them at once.
const HOLD = "\x1b[?2026h";
const RELEASE = "\x1b[?2026l";

/** Milliseconds to wait for the rest of an arrow key's sequence. Node's own 500 make the Esc key feel stuck. */
const ESCAPE_WAIT = 100;

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
export type EndingSignal = (typeof ENDING_SIGNALS)[number];

export interface TerminalListener {
  /** `name` is as in a browser's `KeyboardEvent.key`, in lower case. */
  press(name: string, withShift: boolean): void;
  /** The screen must be drawn afresh. */
  redraw(): void;
  /** The program is about to be suspended. */
  suspend(): void;
  end(signal: EndingSignal): void;
}

const KEY_NAMES: Readonly<Record<string, string | undefined>> = {
  up: "arrowup",
  down: "arrowdown",
  left: "arrowleft",
  right: "arrowright",
  return: "enter",
  space: " ",
};

export class Terminal {
  readonly colorDepth: number;
  private readonly input: ReadStream;
  /** A stream of our own: a failure of `process.stdout` ends the command at once, which would cut a save short. */
  private readonly output: WriteStream;
  private isTaken = false;
  private shownRows: string[] = [];
  private shownTitle = "";
  private readonly removers: (() => void)[] = [];

  /** `isInputSpent` where the maze may have come down a pipe: the keys then come from the terminal itself. */
  constructor(isInputSpent: boolean) {
    const input = process.stdin.isTTY ? process.stdin : isInputSpent && process.stdout.isTTY && openKeyboard();
    if (!input || !process.stdout.isTTY) throw new MazeError(SESSION.noTerminal);
    if (process.env.TERM === "dumb") throw new MazeError(SESSION.dumbTerminal);
    this.input = input;
    this.output = new WriteStream(process.stdout.fd);
    this.colorDepth = process.stdout.getColorDepth();
  }

  /** A terminal that does not know its size reports 0. */
  get width(): number {
    return process.stdout.columns || 80;
  }

  get height(): number {
    return process.stdout.rows || 24;
  }

  open(listener: TerminalListener): void {
    const redraw = (): void => {
      this.shownRows = [];
      listener.redraw();
    };
    const suspend = (): void => {
      listener.suspend();
      this.giveBack();
      // This returns only once the shell has continued the program.
      process.kill(0, "SIGTSTP");
      this.take();
      redraw();
    };
    const press = (text: string | undefined, { name = text ?? "", ctrl, meta, shift = false }: Key): void => {
      if (ctrl && (name === "c" || name === "d")) listener.end("SIGINT");
      else if (ctrl && name === "z" && process.platform !== "win32") suspend();
      else if (ctrl && name === "l") redraw();
      else if (!(ctrl && name.length === 1)) listener.press(KEY_NAMES[name] ?? name, shift && !meta);
    };

    emitKeypressEvents(this.input, { escapeCodeTimeout: ESCAPE_WAIT } as unknown as Interface);
    this.listen(this.input, "keypress", press);
    this.listen(this.input, "end", () => listener.end("SIGHUP"));
    this.listen(process.stdout, "resize", redraw);
    // A crash also comes this way, before its message is printed.
    this.listen(process, "exit", () => this.giveBack());
    // These outlast `close`: a closing window sends signals and errors more than once, while records are being saved.
    for (const signal of ENDING_SIGNALS) process.on(signal, () => listener.end(signal));
    for (const stream of [this.input, this.output]) stream.on("error", () => listener.end("SIGHUP"));
    this.take();
  }

  close(): void {
    this.giveBack();
    for (const remove of this.removers.splice(0)) remove();
    this.input.destroy();
  }

  /** Writes only the rows that have changed, over the old ones and in one piece, so nothing flickers. */
  show(frame: Frame, title: string): void {
    if (!this.isTaken) return;
    const rows = frame.rows(this.colorDepth);
    const changes = rows.map((row, index) => (row === this.shownRows[index] ? "" : `\x1b[${index + 1}H${row}`));
    const text = changes.join("") + (title === this.shownTitle ? "" : `\x1b]0;${title}\x07`);
    if (text !== "") this.output.write(HOLD + text + RELEASE);
    this.shownRows = rows;
    this.shownTitle = title;
  }

  /** Asks the terminal to put text on the clipboard. Not all of them will. */
  copy(text: string): void {
    this.output.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  private take(): void {
    this.isTaken = true;
    this.shownTitle = "";
    this.input.setRawMode(true);
    this.output.write(ENTER);
  }

  private giveBack(): void {
    if (!this.isTaken) return;
    this.isTaken = false;
    this.output.write(LEAVE);
    this.input.setRawMode(false);
  }

  private listen(
    emitter: NodeJS.EventEmitter,
    event: string,
    handle: (text: string | undefined, key: Key) => void,
  ): void {
    emitter.on(event, handle);
    this.removers.push(() => emitter.off(event, handle));
  }
}

function openKeyboard(): ReadStream | null {
  try {
    return new ReadStream(openSync(process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty", "r+"));
  } catch {
    return null;
  }
}
