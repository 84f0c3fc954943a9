import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Icon } from "../../shell/icons.tsx";
import { canSave } from "../../shell/storage.ts";
import { ghostProblem } from "../opening.ts";
import { lacksWebGl } from "../stage.ts";
import { recordsProblem } from "../store/records.ts";
import { section } from "../words.ts";

const text = section("notices");

/** What is wrong but does not stop the game. Each stays until it is dismissed. */
export function Notices(): VNode {
  const dismissed = useSignal<readonly string[]>([]);
  const ghost = ghostProblem.value && (ghostProblem.value.kind === "version" ? "newerGhost" : "badGhost");
  const names = [!canSave.value && "cannotSave", recordsProblem.value, ghost, lacksWebGl.value && "noWebGl"] as const;
  const dismiss = (name: string): void => {
    // These two are news each time they happen.
    if (name === "noWebGl") lacksWebGl.value = false;
    else if (name === ghost) ghostProblem.value = undefined;
    else dismissed.value = [...dismissed.value, name];
  };
  return (
    <div class="notices" role="alert">
      {names.map(
        (name) =>
          name &&
          !dismissed.value.includes(name) && (
            <div key={name} class="notice">
              <Icon name="warning" />
              <p>{text.value[name]}</p>
              <button
                type="button"
                class="button quiet square"
                aria-label={text.value.dismiss}
                onClick={() => dismiss(name)}
              >
                <Icon name="close" />
              </button>
            </div>
          ),
      )}
    </div>
  );
}
