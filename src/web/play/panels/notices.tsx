import type { VNode } from "preact";
import type { Catalog } from "../../../i18n/languages.ts";
import { canSave } from "../../shell/storage.ts";
import { useExtras } from "../extras/loading.ts";
import { ghostProblem } from "../opening.ts";
import { lacksWebGl } from "../stage.ts";
import { recordsProblem } from "../store/records.ts";

export type NoticeName = Exclude<keyof Catalog["dialogs"]["notices"], "dismiss">;

/** What is wrong but does not stop the game. */
export function Notices(): VNode {
  const ghost = ghostProblem.value && (ghostProblem.value.kind === "version" ? "newerGhost" : "badGhost");
  const all = [!canSave.value && "cannotSave", recordsProblem.value, ghost, lacksWebGl.value && "noWebGl"] as const;
  const names = all.filter((name) => typeof name === "string");
  const Notice = useExtras(names.length > 0)?.Notice;
  return (
    <div class="notices" role="alert">
      {Notice && names.map((name) => <Notice key={name} name={name} />)}
    </div>
  );
}
