import type { VNode } from "preact";
import { Icon } from "../../shell/icons.tsx";
import { section } from "../words.ts";

const text = section("stars");

/** Earned stars are filled; the others are outlines. */
export function StarRow({ count }: { count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={text.value.stars(count)}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? "earned" : undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
