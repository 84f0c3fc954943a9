import { render } from "preact";
import { firstWords } from "./i18n.ts";
import { App } from "./shell/app.tsx";
import { keepForOffline } from "./shell/offline.ts";

void firstWords.then(() => render(<App />, document.querySelector("#app") ?? document.body));
keepForOffline();
