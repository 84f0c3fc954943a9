// How long the studio takes to show a change of an option, on a slowed processor. Each change is made once, through its
// field, so whatever it has to load or compile counts.

import type { Browser, BrowserContext, Page } from "playwright-core";
import { studio } from "../src/i18n/en/studio.ts";
import { watch } from "../src/i18n/en/watch.ts";
import { MAZE_OPTIONS } from "../src/options/maze.ts";
import type { Table } from "../src/options/option.ts";
import { LAYOUT_OPTIONS } from "../src/options/print.ts";
import { labelOfChoice, wordsOfOption } from "../src/options/words.ts";
import { median, ms, took, type Result } from "./measure.ts";
import { SLOWDOWN, slowed } from "./slowed.ts";

/** A field's label, and what to choose or type there. A switch is flipped, and a dialog is opened first. */
type Change = readonly [field: string, value: string];

interface Row {
  readonly job: string;
  readonly route: string;
  readonly changes: readonly Change[];
  /** The service worker has stored the app, as it has a few seconds into a first visit. Fonts then load ahead of need. */
  readonly isStored?: true;
}

const MOST_MS = 200;
/** A person looks at a new page for this long before the first change. */
const GLANCE_MS = 900;
const MOST_CHOICES = 5;
const TYPED: Readonly<Record<string, string | undefined>> = { share: "50", position: "2,2", text: "Mia", flag: "" };

function change(name: string, value: string | number): Change {
  return [wordsOfOption(undefined, name).label, labelOfChoice(undefined, name, value)];
}

/** Some choices of each option, ending on its default, or else a value of its kind. */
function changesOf(table: Table, names: readonly string[], most = MOST_CHOICES): Change[] {
  return names.flatMap((name) => {
    const { kind, default: usual } = table[name];
    if (!kind.choices) return [change(name, TYPED[kind.field] ?? 2)];
    const others = kind.choices.filter((choice) => choice !== usual).slice(0, most);
    return [...others, ...kind.choices.filter((choice) => choice === usual)].map((choice) => change(name, choice));
  });
}

function design(job: string, changes: readonly Change[], search = ""): Row {
  return { job: `Design, ${job}`, route: `design?seed=bench&${search}`, changes };
}

const OF_PAGES = ["title", "color", "nameLine"];

const ROWS: readonly Row[] = [
  design("grids, sizes and grades", [
    ...changesOf(MAZE_OPTIONS, ["grid"]),
    change("size", "Large"),
    ...["easy", "expert"].map((grade) => change("difficulty", grade)),
  ]),
  design("dungeons and puzzles", changesOf(MAZE_OPTIONS, ["rooms", "sparse", "rules"])),
  design("other options", changesOf(MAZE_OPTIONS, ["algorithm", "weave", "braid", "terrain", "start", "floors"], 1)),
  design("art", [change("startArt", "Mouse"), change("goalArt", "Cheese")]),
  design(
    "outlines at hand",
    ["cat", "castle"].map((outline) => change("outline", outline)),
  ),
  // The cells of these are not grown ahead.
  design(
    "other outlines",
    ["Owl", "Train"].map((outline): Change => [studio.allShapes, outline]),
  ),
  design("a first name", [change("text", "Mia")]),
  design(
    "ages",
    [4, 7, 10].map((age) => change("age", age)),
  ),
  {
    job: "Watch",
    route: "watch",
    changes: [
      ...changesOf(MAZE_OPTIONS, ["algorithm"], 1),
      ...changesOf(MAZE_OPTIONS, ["grid"]),
      ...["Race", "Compare"].map((mode): Change => [watch.show, mode]),
    ],
  },
  {
    job: "Print, a worksheet",
    route: "print?seed=bench",
    changes: [...changesOf(LAYOUT_OPTIONS, OF_PAGES), change("difficulty", "hard"), change("age", 5)],
  },
  {
    job: "Print, the pages of 12 illustrated mazes",
    route: "print?seed=bench&count=12&age=5",
    changes: changesOf(LAYOUT_OPTIONS, OF_PAGES),
  },
  { ...design("a first name, with the app stored", [change("text", "Mia")]), isStored: true },
  {
    job: "Print, a first age, with the app stored",
    route: "print?seed=bench",
    changes: [change("age", 5)],
    isStored: true,
  },
];

async function newContext(browser: Browser, url: string, isStored: boolean): Promise<BrowserContext> {
  const serviceWorkers = isStored ? "allow" : "block";
  const context = await browser.newContext({ locale: "en-US", serviceWorkers, reducedMotion: "reduce" });
  await context.addInitScript(noteActivity);
  if (!isStored) return context;
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction("navigator.serviceWorker.controller");
  await page.close();
  return context;
}

export async function* optionWaits(browser: Browser, url: string): AsyncIterable<Result> {
  const [context, stored] = [await newContext(browser, url, false), await newContext(browser, url, true)];
  for (const { job, route, changes, isStored } of ROWS) {
    const page = await (isStored ? stored : context).newPage();
    await page.goto(`${url}#studio/${route}`);
    await page.evaluate(lastPaint, 0);
    await page.waitForTimeout(GLANCE_MS);
    const waits = await slowed(browser, () => waitsFor(page, changes));
    await page.close();
    const longest = Math.max(...waits);
    const slowest = changes[waits.indexOf(longest)].filter(Boolean).join(": ");
    const measured = `median of ${waits.length} changes ${ms(median(waits))}; slowest is ${slowest}`;
    yield took(`Studio page, ${SLOWDOWN}× slower: ${job}`, longest, MOST_MS, measured);
  }
  yield await animation(await context.newPage(), url);
  await Promise.all([context.close(), stored.close()]);
}

/** A file to save is no change of an option, so it has no target. */
async function animation(page: Page, url: string): Promise<Result> {
  await page.goto(`${url}#studio/watch`);
  await page.getByText(watch.saveAnimation).click();
  const startedAt = performance.now();
  await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "GIF" }).click()]);
  return took("Studio page: Watch saves a GIF of 15×17 being made", performance.now() - startedAt);
}

async function waitsFor(page: Page, changes: readonly Change[]): Promise<number[]> {
  const waits: number[] = [];
  for (const one of changes) {
    const startedAt = await page.evaluate(operate, one);
    waits.push((await page.evaluate(lastPaint, startedAt)) - startedAt);
  }
  return waits;
}

declare global {
  /** The calls that workers have yet to answer, and when the page last did anything, and last painted its stage. */
  var activity: { calls: Set<string>; lastAt: number; paintedAt: number };
}

function noteActivity(): void {
  globalThis.activity = { calls: new Set(), lastAt: 0, paintedAt: 0 };
  Worker.prototype.postMessage = new Proxy(Reflect.get(Worker.prototype, "postMessage"), {
    apply(post, worker: Worker, values: [{ id: string }]) {
      activity.calls.add(values[0].id);
      worker.onmessage ??= ({ data }) => activity.calls.delete(data.id) && (activity.lastAt = performance.now());
      Reflect.apply(post, worker, values);
    },
  });
  // Every paint begins by wiping its canvas. A task that is queued then runs once the frame has been drawn.
  const { prototype } = CanvasRenderingContext2D;
  prototype.reset = new Proxy(Reflect.get(prototype, "reset"), {
    apply(reset, context: CanvasRenderingContext2D) {
      if (context.canvas.closest(".stage"))
        setTimeout(() => (activity.lastAt = activity.paintedAt = performance.now()));
      Reflect.apply(reset, context, []);
    },
  });
}

/** When the stage was last painted, once that is after `since` and the page has come to rest. */
async function lastPaint(since: number): Promise<number> {
  while (activity.paintedAt <= since || activity.calls.size > 0 || performance.now() - activity.lastAt < 100) {
    const refusal = document.querySelector("[role=alert]")?.textContent;
    if (refusal || performance.now() - since > 8000)
      throw new Error(
        refusal ?? `Nothing was painted after ${document.activeElement?.closest(".field, label")?.textContent}.`,
      );
    await new Promise((resume) => setTimeout(resume, 30));
  }
  return activity.paintedAt;
}

/** Gives the moment of the change. */
async function operate([name, value]: Change): Promise<number> {
  const labels = [...document.querySelectorAll<HTMLElement>(".workbench :is(label, legend)")];
  const label = labels.find((one) => (one.querySelector("span") ?? one).textContent === name);
  const choices = [...(label?.closest("fieldset")?.querySelectorAll("label") ?? [])];
  let field = (choices.find((one) => one.textContent === value) ?? (label as HTMLLabelElement | undefined))?.control;
  field ??= [...document.querySelectorAll<HTMLElement>(".workbench button")].find((one) => one.textContent === name);
  if (!field) throw new Error(`No field is called ${name}.`);
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  // From a tap on a field to the first key.
  if (field.matches("[type=text]")) await new Promise((resume) => setTimeout(resume, 500));
  if (field.matches("button")) {
    field.click();
    for (field = null; !field; await new Promise((resume) => setTimeout(resume, 200))) {
      field =
        [...document.querySelectorAll<HTMLElement>("dialog button")].find((one) => one.textContent === value) ?? null;
    }
  }
  const startedAt = performance.now();
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = [...field.options].findIndex(({ text }) => text.toLowerCase() === value.toLowerCase());
    field.dispatchEvent(new Event("change"));
  } else if (field.matches("button, [type=radio], [type=checkbox]")) field.click();
  else Object.assign(field, { value }).dispatchEvent(new Event("input"));
  return startedAt;
}
