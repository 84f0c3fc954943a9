import { render } from "preact";
import { firstWords } from "./i18n.ts";
import { App } from "./shell/app.tsx";
import { keepForOffline } from "./shell/offline.ts";

/** On a connection that stalls, English is better than a blank page. */
const PATIENCE_MS = 5000;

const stalled = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
void Promise.race([firstWords, stalled]).then(() => render(<App />, document.querySelector("#app") ?? document.body));
keepForOffline();
