import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { COMMAND, mazewright, ROOT, scratchFolder } from "../support/command.ts";

const server = spawn(process.execPath, [COMMAND, "web", "--port", "0", "--no-open"]);
let address: URL;
beforeAll(async () => void (address = new URL(String(await once(server.stdout, "data")))));
afterAll(() => void server.kill());

/** Sends the path as it is, where `fetch` would tidy it. */
async function statusOf(path: string) {
  const [response] = (await once(get({ host: address.hostname, port: address.port, path }), "response")) as [
    IncomingMessage,
  ];
  response.resume();
  return response.statusCode;
}

test("it serves the app on loopback", async () => {
  expect(address.hostname).toBe("127.0.0.1");
  expect(await (await fetch(address)).text()).toContain("Mazewright");
});

test("it serves nothing outside the app, and outlives odd addresses", async () => {
  for (const path of [
    "/../cli/main.js",
    "/../../package.json",
    "/%2e%2e/%2e%2e/package.json",
    "/..%2f..%2fpackage.json",
    "/%",
    "/%00",
  ]) {
    expect([path, await statusOf(path)]).toEqual([path, 404]);
  }
  expect([await statusOf("//"), await statusOf("/")]).toEqual([200, 200]);
});

test("it serves what a rebuild has put in place of the files that it began with", async () => {
  const copy = scratchFolder();
  for (const path of ["dist/cli", "package.json"]) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  const build = (name: string) => {
    rmSync(join(copy, "dist/web"), { recursive: true, force: true });
    mkdirSync(join(copy, "dist/web"));
    for (const file of ["index.html", `${name}.js`]) writeFileSync(join(copy, "dist/web", file), name);
  };
  build("old");
  const child = spawn(process.execPath, ["dist/cli/main.js", "web", "--port", "0", "--no-open"], { cwd: copy });
  onTestFinished(() => void child.kill());
  const base = String(await once(child.stdout, "data")).trim();
  build("newer");
  expect((await fetch(`${base}old.js`)).status).toBe(404);
  expect((await fetch(`${base}newer.js`, { headers: { range: "bytes=4-2" } })).status).toBe(416);
  for (const path of ["", "newer.js"]) expect(await (await fetch(base + path)).text()).toBe("newer");
});

test("a port in use is named", () => {
  expect(mazewright(["web", "--port", address.port, "--no-open"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${address.port} is in use`),
  });
});
