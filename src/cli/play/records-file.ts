// The records on disk. Each visit locks the file, merges it with what this game knows, and replaces it whole,
// so neither a crash nor another game loses anything.

import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { lock } from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import { formatRecords, mergeRecords, NO_RECORDS, parseRecords, type Records } from "../../game/records.ts";
import { SESSION } from "../../i18n/en/terminal.ts";
import type { Message } from "../../i18n/message.ts";
import { MazeError, spellControls } from "../../maze/error.ts";
import { causeOf, failedTo } from "../failure.ts";
import { inWords } from "../voice.ts";

export const FOLDERS = envPaths("mazewright", { suffix: "" });

// Node ignores the signal of a file past its quota, and fails the write. The libraries' exit hooks would die of it.
process.on("SIGXFSZ", () => {});

const LOCKING = {
  realpath: false,
  // A lock that a killed game left behind is taken over after this many milliseconds; the retries outlast it.
  stale: 4000,
  retries: { retries: 100, minTimeout: 10, maxTimeout: 150, randomize: true },
  // The work under the lock is synchronous, so it is over before a loss could be noticed.
  onCompromised: (): void => {},
};

export class RecordsFile {
  readonly path: string;
  /** All that this game knows, saved or not. */
  records: Records = NO_RECORDS;
  private readonly warn: (message: string) => void;
  private lastVisit: Promise<void> = Promise.resolve();

  /** `warn` hears of every trouble: none of them stops the game. */
  constructor(warn: (message: string) => void, path: string = join(FOLDERS.data, "records.json")) {
    this.warn = warn;
    this.path = path;
  }

  /** Takes in what is on disk. That needs no lock unless the file must be moved aside. */
  load(): void {
    try {
      this.records = mergeRecords(this.records, this.read());
    } catch (error) {
      if (isDamage(error)) void this.save(this.records);
      else this.warn(describeFailure(SESSION.readRecords(this.path), error));
    }
  }

  /** Adds to the records at once, and resolves when they are on disk or a warning has been given. */
  save(news: Records): Promise<void> {
    this.records = mergeRecords(this.records, news);
    this.lastVisit = this.lastVisit
      .then(() => this.visit())
      .catch((error: unknown) => this.warn(describeFailure(SESSION.saveRecords(this.path), error)));
    return this.lastVisit;
  }

  /** Resolves when no save is under way. */
  settled(): Promise<void> {
    return this.lastVisit;
  }

  private async visit(): Promise<void> {
    mkdirSync(dirname(this.path), { recursive: true });
    // The lock's own retries would also wait out a read-only folder, so they begin only once it is known to be held.
    const release = await lock(this.path, { ...LOCKING, retries: 0 }).catch((error: unknown) => {
      if (codeOf(error) === "ELOCKED") return lock(this.path, LOCKING);
      throw error;
    });
    try {
      this.records = mergeRecords(this.records, this.readOrMoveAside());
      replaceFile(this.path, formatRecords(this.records));
    } finally {
      await release();
    }
  }

  private read(): Records {
    try {
      return parseRecords(readFileSync(this.path, "utf8"));
    } catch (error) {
      if (codeOf(error) === "ENOENT") return NO_RECORDS;
      throw error;
    }
  }

  private readOrMoveAside(): Records {
    try {
      return this.read();
    } catch (error) {
      if (!isDamage(error)) throw error;
      const aside = `${this.path}.damaged-${new Date().toISOString().replace(/\D/g, "")}`;
      renameSync(this.path, aside);
      this.warn(inWords(SESSION.recordsDamaged(spellControls(aside))));
      return NO_RECORDS;
    }
  }
}

/** Replaces a file whole, or not at all. */
export function replaceFile(path: string, text: string): void {
  // The library takes a short write, as on a disk that has just filled, for a whole one. `writeFileSync` does not.
  writeFileAtomic.sync(path, "", { tmpfileCreated: (temporary) => writeFileSync(temporary, text) });
}

/** A file from a newer version is sound, and must stay where that version will look for it. */
function isDamage(error: unknown): boolean {
  return error instanceof MazeError && error.kind !== "version";
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Such as "Cannot save records in …: no space left on device." */
export function describeFailure(action: Message, error: unknown): string {
  const failure = failedTo(action, error);
  return spellControls(inWords(failure === error ? SESSION.cannot(action, causeOf(error)) : causeOf(failure)));
}
