import { render } from "preact";
import { catalogLoaded } from "./i18n.ts";
import { App } from "./shell/app.tsx";
import { keepForOffline } from "./shell/offline.ts";

void catalogLoaded.then(() => render(<App />, document.querySelector("#app") ?? document.body));
keepForOffline();
