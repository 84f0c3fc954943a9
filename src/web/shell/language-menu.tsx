import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGES, type Language } from "../../i18n/languages.ts";
import { chooseLanguage, failedLanguage, language } from "../i18n.ts";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icons.tsx";
import { toast } from "./toast.tsx";
import { text } from "./words.ts";

failedLanguage.subscribe((failed) => failed && toast(text.value.languageNotLoaded(failed.name)));

/** A globe, which needs no reading, and behind it every language in its own words. */
export function LanguageMenu(): VNode {
  const [isOpen, setOpen] = useState(false);
  const title = text.value.language;
  const choose = (choice: Language): void => {
    chooseLanguage(choice);
    setOpen(false);
  };
  return (
    <>
      <button type="button" class="button quiet square" aria-label={title} title={title} onClick={() => setOpen(true)}>
        <Icon name="globe" />
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {(Object.keys(LANGUAGES) as Language[]).map((choice) => (
            <button
              key={choice}
              type="button"
              class="button"
              lang={LANGUAGES[choice].tag}
              aria-pressed={choice === language.value}
              onClick={() => choose(choice)}
            >
              {LANGUAGES[choice].name}
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}
