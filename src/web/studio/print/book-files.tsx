// The book as files: its pages, its cover, the book file, and the command that writes the same.

import type { VNode } from "preact";
import { copyText } from "../../shell/share.ts";
import { form } from "../design/current.ts";
import { Button } from "../parts/fields.tsx";
import { FileButton } from "../parts/files.tsx";
import { text as designText } from "../words.ts";
import { bookData, fixedBook, held, latestBook, openBook, order } from "./book.ts";
import { saver } from "./downloads.tsx";
import { bookCommand } from "./order.ts";
import type { Plan } from "./plan.ts";
import { sheet } from "./sheet.ts";
import { text } from "./words.ts";

/** After the title, or the name that gives the maze its shape. */
function fileName(ending: string): string {
  const title = (sheet.value.title || (fixedBook.value ? "" : form.value.text))
    ?.replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60);
  return (title || "mazes") + ending;
}

export async function savePdf(part: "pages" | "cover"): Promise<void> {
  const book = await latestBook();
  const name = fileName(part === "cover" ? "-cover.pdf" : ".pdf");
  if (book) await saver.save(name, (jobs, report) => jobs.writeBookPdf(book, part, report));
}

async function saveBookFile(): Promise<void> {
  const book = await latestBook();
  if (book) await saver.save(fileName(".json"), (jobs) => jobs.writeBookData(book));
}

/** Options give the same mazes only if none was edited, and they were dealt for pages with this much room. */
async function copyCommand(fit: string | undefined): Promise<void> {
  const [asked, dealt] = [order.value, held.value?.dealt];
  const isKept = !dealt || (asked?.isDealt && dealt.key === asked.key && dealt.fit !== fit);
  const command = !isKept && asked && bookCommand(asked);
  if (command) return copyText(command, designText.value.commandCopied);
  const file = fileName(".json");
  return copyText(`mazewright book ${file} -o mazes.pdf`, text.value.commandNeedsBook(file));
}

/** `fit` is that of the latest page options, once they are laid out. */
export function BookFiles({ plan, fit }: { plan?: Plan; fit?: string }): VNode {
  const words = text.value;
  return (
    <div class="button-stack">
      {plan?.book.isBound && <Button icon="download" label={words.downloadCover} onClick={() => savePdf("cover")} />}
      <Button icon="download" label={words.saveBook} disabled={!plan && !bookData.value} onClick={saveBookFile} />
      <FileButton label={words.openBook} multiple onFile={openBook} />
      <Button icon="copy" label={designText.value.copyCommand} disabled={!fit} onClick={() => copyCommand(fit)} />
    </div>
  );
}
