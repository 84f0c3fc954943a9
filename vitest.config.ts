import { defineConfig } from "vitest/config";

// The package tests install from the registry, so they are a run of their own: npm run test:package.
const PACKAGE_TESTS = "test/package/*.test.ts";

const BROWSER_TESTS = "test/browser/*.test.ts";

/** These add sample grids to the table of grids. All others share their modules, which saves loading them anew. */
const WITH_MORE_GRIDS = [
  "test/core/{lattices,polygons}.test.ts",
  "test/draw/{geometry,stl}.test.ts",
  "test/game/steering.test.ts",
  "test/render3d/world.test.ts",
];

export default defineConfig(({ mode }) => ({
  test: {
    testTimeout: mode === "package" ? 300_000 : 60_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    ...(mode === "package"
      ? { include: [PACKAGE_TESTS] }
      : {
          // With extra certificates, each of the many commands that the tests start would first parse all of Node's.
          env: { NODE_EXTRA_CA_CERTS: "" },
          projects: [
            // A real browser on a busy machine can miss an event. The report shows each test that needed a second try.
            { extends: true, test: { name: "browser", include: [BROWSER_TESTS], isolate: false, retry: 1 } },
            { extends: true, test: { name: "more grids", include: WITH_MORE_GRIDS } },
            {
              extends: true,
              test: {
                name: "node",
                include: ["test/**/*.test.ts"],
                exclude: [PACKAGE_TESTS, BROWSER_TESTS, ...WITH_MORE_GRIDS],
                isolate: false,
              },
            },
          ],
        }),
  },
}));
