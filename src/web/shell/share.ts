import { toast } from "./toast.tsx";
import { text } from "./words.ts";

/** Copies text and says so. Where the clipboard is refused, as on plain http, it shows the text to copy by hand. */
export async function copyText(words: string, done: string = text.value.copied): Promise<void> {
  try {
    await navigator.clipboard.writeText(words);
    toast(done);
  } catch {
    prompt(text.value.copyByHand, words);
  }
}

/** Saves a file to the user's downloads. */
export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // The browser reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
