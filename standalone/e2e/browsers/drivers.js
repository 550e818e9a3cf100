// WebKit and Firefox, as Debian has them, behind the few calls that their tests need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import which from "which";
import { PHONE } from "../support/browser.js";
import { listen } from "../support/static-server.js";
import { createServer } from "node:http";

export async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: which.sync("firefox-esr") });
  const page = await browser.newPage();
  await page.setViewport(PHONE.viewport);
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    tap: (x, y) => page.touchscreen.tap(x, y),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

/** Starts WebKit, which needs a display: run the tests under `xvfb-run`. */
export async function webkit() {
  const freePort = await listen(createServer());
  await freePort.stop();
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(freePort.url).port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  const send = async (method, path, body) => {
    const reply = await fetch(new URL(path, freePort.url), { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  while (!(await send("GET", "status").catch(() => driver.exitCode !== null))) await sleep(100);
  const { sessionId } = await send("POST", "session", { capabilities: {} });
  const command = (path, body) => send(body ? "POST" : "GET", `session/${sessionId}/${path}`, body);
  await command("window/rect", PHONE.viewport);
  return {
    goto: (url) => command("url", { url }),
    evaluate: (script, argument = null) =>
      command("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
    tap(x, y) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return command("actions", { actions: [{ type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions }] });
    },
    screenshot: () => command("screenshot"),
    async close() {
      await send("DELETE", `session/${sessionId}`);
      driver.kill();
    },
  };
}
