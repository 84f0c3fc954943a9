// Where a file could mean two things, its refusal names the options that settle it. Solve offers their fields.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MazeError } from "../../../maze/error.ts";
import { Button } from "../parts/fields.tsx";
import { OptionFields } from "../parts/option-fields.tsx";
import { Problem } from "../parts/status.tsx";
import { optionsNamedBy } from "../words.ts";
import { photos, read, reader, READING_OPTIONS, refused, type Attempt } from "./reading.ts";
import { text } from "./words.ts";

export function Refusal(): VNode | null {
  const words = text.value;
  const notice = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    notice.current?.scrollIntoView({ block: "nearest" });
  }, [refused.value]);
  if (!refused.value) return null;
  const { error, ...attempt } = refused.value;
  const lacksEnds = error instanceof MazeError && error.reason.key.startsWith("read.ends");
  const placeEnds = (): Promise<void> => read({ ...attempt, options: { ...attempt.options, ends: "corners" } });
  return (
    <div ref={notice}>
      <Problem error={error}>
        <ReadAgain attempt={attempt} asked={optionsNamedBy(error)} />
        {lacksEnds && <Button icon="pencil" label={words.placeEnds} onClick={placeEnds} />}
        {(reader.draft.value || photos.photo.value) && (
          <div class="beside">
            <p>{words.kept}</p>
            <Button
              label={words.dismiss}
              icon="close"
              look="square quiet"
              onClick={() => (refused.value = undefined)}
            />
          </div>
        )}
      </Problem>
    </div>
  );
}

/** The fields that are asked for, and those that were answered before. */
export function ReadAgain({ attempt, asked = [] }: { attempt: Attempt; asked?: string[] }): VNode | null {
  const [options, setOptions] = useState(attempt.options ?? {});
  const latest = useRef(options);
  const names = Object.keys(READING_OPTIONS).filter((name) => asked.includes(name) || name in (attempt.options ?? {}));
  if (names.length === 0) return null;
  const { file, bytes } = attempt;
  return (
    <div class="stack">
      <OptionFields
        table={READING_OPTIONS}
        names={names}
        hints={{ nth: "" }}
        values={options}
        onChange={(change) => setOptions((latest.current = { ...latest.current, ...change }))}
      />
      <Button
        icon="retry"
        label={text.value.readAgain}
        onClick={() => read({ file, bytes, options: latest.current })}
      />
    </div>
  );
}
