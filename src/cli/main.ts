#!/usr/bin/env node
// Whatever this file imported would be bundled into it, and a thread that needed any of that would run the command again.
void import("./run.ts").then(({ run }) => run());
