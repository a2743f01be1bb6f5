import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts the program that PUZZLED_PROGRAM names, on a free port of loopback. */
export async function startServer(/** @type {string[]} */ ...flags) {
  const program = process.env.PUZZLED_PROGRAM ?? "build/puzzled";
  const child = spawn(program, ["--port", "0", "--log", "off", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => child.kill());
  const [line] = await once(child.stdout, "data");
  return { url: String(line).trim().replace("listening on ", ""), stop: () => child.kill() };
}
