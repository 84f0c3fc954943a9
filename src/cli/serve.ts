import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import serveStatic from "serve-static";
import { COMMAND } from "../i18n/en/command.ts";
import { MazeError } from "../maze/error.ts";
import { failedTo } from "./failure.ts";
import { tell } from "./progress.ts";

const LOOPBACK = "127.0.0.1";
/** The browser keeps records per address, so the port stays the same from run to run where it can. */
const USUAL_PORT = 4747;
const SPARE_PORTS = 20;

export async function serveApp(port: number | undefined, open: boolean): Promise<void> {
  // Each request looks at the disk, since a rebuild may replace the files meanwhile.
  const files = serveStatic(fileURLToPath(new URL("../web", import.meta.url)), { redirect: false });
  const server = createServer((request, response) =>
    files(request, response, (error) => {
      if (response.headersSent) return void response.destroy();
      for (const name of response.getHeaderNames()) response.removeHeader(name);
      response.writeHead(error?.statusCode ?? 404).end();
    }),
  );
  const first = port ?? USUAL_PORT;
  const last = port ?? USUAL_PORT + SPARE_PORTS;
  for (let next = first; !(await listen(server, next)); next++) {
    if (next === last) throw new MazeError(COMMAND.portInUse(first));
  }

  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  process.stdout.write(`${address}\n`);
  tell(COMMAND.running);
  if (open) await openBrowser(address);
}

/** False if the port is taken. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return false;
    throw failedTo(COMMAND.serve(port), error);
  }
}

async function openBrowser(address: string): Promise<void> {
  // It needs a script that lies beside it, so it cannot be bundled.
  const { default: open } = createRequire(import.meta.url)("open") as typeof import("open");
  await open(address).catch(() => tell(COMMAND.noBrowser));
}
