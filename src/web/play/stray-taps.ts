// A tap that closes a panel or a dialog puts something else under the finger, and the second half of a double tap
// was never meant for that.

const DOUBLE_TAP_MS = 500;
/** In CSS pixels. */
const SAME_SPOT = 32;

/** Returns a function that stops listening. */
export function ignoreStrayTaps(): () => void {
  let first: { readonly press: PointerEvent; readonly control: Element; readonly label: string | null } | undefined;
  let isStray = false;

  const judge = (press: PointerEvent): void => {
    if (!(press.target instanceof Element)) return;
    const control = press.target.closest("button, a") ?? press.target;
    isStray =
      first !== undefined &&
      !first.control.isConnected &&
      first.label !== control.textContent &&
      press.timeStamp - first.press.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(press.x - first.press.x, press.y - first.press.y) < SAME_SPOT;
    if (isStray) press.stopPropagation();
    else first = { press, control, label: control.textContent };
  };

  const swallow = (click: MouseEvent): void => {
    // A click with no count comes from a key.
    if (!isStray || click.detail === 0) return;
    click.stopPropagation();
    click.preventDefault();
  };

  const listening = new AbortController();
  addEventListener("pointerdown", judge, { capture: true, signal: listening.signal });
  addEventListener("click", swallow, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
