import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { allWords } from "../i18n.ts";
import { text } from "./words.ts";

/** A component whose code, with the rest of the language, is fetched when it is first shown. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | "loading" | "notLoaded">("loading");
  return (props) => {
    useEffect(() => {
      Promise.all([load(), allWords()]).then(
        ([component]) => (loaded.value = component),
        () => (loaded.value = "notLoaded"),
      );
    }, []);
    const Loaded = loaded.value;
    if (typeof Loaded !== "string") return <Loaded {...props} />;
    return (
      <div class="placeholder" role="status">
        <p>{text.value[Loaded]}</p>
        {Loaded === "notLoaded" && (
          <button type="button" class="button" onClick={() => location.reload()}>
            {text.value.reload}
          </button>
        )}
      </div>
    );
  };
}
