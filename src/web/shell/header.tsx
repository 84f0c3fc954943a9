import type { VNode } from "preact";
import { isDark, theme } from "./appearance.ts";
import { Icon } from "./icons.tsx";
import { LanguageMenu } from "./language-menu.tsx";
import { isStudio } from "./route.ts";
import { sound, toggleSound } from "./sound.ts";
import { text } from "./words.ts";

export function Header(): VNode {
  const words = text.value;
  const otherTheme = isDark.value ? "light" : "dark";
  const otherSound = sound.current.value === "on" ? "mute" : "unmute";
  return (
    <header class="header">
      <a class="brand" href="#" aria-label="Mazewright">
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <path d="M12 4h16v24H4V4m8 0v16h8v-8" />
          <path class="thread" d="M8 1v20a3 3 0 003 3h10a3 3 0 003-3V11a3 3 0 00-3-3h-2a3 3 0 00-3 3v4" />
          <circle cx="16" cy="15.5" r="2.2" />
        </svg>
        <span>Mazewright</span>
      </a>
      <nav class="tabs" aria-label={words.sections}>
        <a href="#" aria-current={isStudio.value ? undefined : "page"}>
          {words.play}
        </a>
        <a href="#studio" aria-current={isStudio.value ? "page" : undefined}>
          {words.studio}
        </a>
      </nav>
      <LanguageMenu />
      {!isStudio.value && (
        <button
          type="button"
          class="button quiet square"
          aria-label={words[otherSound]}
          title={words[otherSound]}
          onClick={toggleSound}
        >
          <Icon name={otherSound === "mute" ? "sound" : "mute"} />
        </button>
      )}
      <button
        type="button"
        class="button quiet square"
        aria-label={words[otherTheme]}
        title={words[otherTheme]}
        onClick={() => theme.choose(otherTheme)}
      >
        <Icon name={isDark.value ? "sun" : "moon"} />
      </button>
    </header>
  );
}
