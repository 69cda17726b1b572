// The same jobs in Chromium, each in a fresh page or Web Worker.
import type { Browser } from "playwright-core";
import { launchBrowser, serveFolder } from "../../test/support/browser.js";
import { bundleJobs } from "../bundles.js";
import type { Setup, StepTimes } from "../jobs/jobs.js";
import { inRounds, labelOf, selected, setupOf, type Case } from "../session.js";
import { BROWSER_FLAGS, chromiumSwitches } from "../v8-flags.js";
import { contender, frontRunners, leadOf, meanTable, type Comparison, type Suite } from "./comparison.js";

const CASES: readonly Case[] = [["large-pyramid"], ["tumbler"], ["mixed-pile"], ["joint-grid"], ["small-game"]];

async function timeInPage(browser: Browser, url: string, setup: Setup, inWorker: boolean): Promise<StepTimes> {
  const page = await browser.newPage();
  await page.goto(url);
  const script = JSON.stringify(`${url}in-browser.js?setup=${encodeURIComponent(JSON.stringify(setup))}`);
  // As text, since the compiler that runs this file would rewrite a function and its import().
  const start = inWorker
    ? `Object.assign(new Worker(${script}, { type: "module" }), { onmessage: receive, onerror: reject })`
    : `onmessage = receive; import(${script}).catch(reject)`;
  const { result, error } = await page.evaluate<{ result: StepTimes; error?: string }>(
    `new Promise((resolve, reject) => { const receive = ({ data }) => resolve(data); ${start}; })`,
  );
  await page.close();
  if (error) throw new Error(`${setup.engine} failed on ${setup.workload}: ${error}`);
  return result;
}

export const browser: Suite = {
  title: "In Chromium",
  flags: BROWSER_FLAGS,
  async run(session) {
    const folder = await bundleJobs("browser");
    const chromium = await launchBrowser(chromiumSwitches(session.flags));
    const server = await serveFolder(folder);
    const inWorker = { ...contender("saddle"), title: "Saddle in a Web Worker" };
    const contenders = [...frontRunners(session), inWorker];
    const comparisons: Comparison[] = [];
    try {
      for (const scene of selected(session, CASES)) {
        const results = await inRounds(session.rounds, contenders, (who) =>
          timeInPage(chromium, server.url, setupOf(session, scene, who.engine), who === inWorker),
        );
        comparisons.push({ label: labelOf(scene), results });
      }
    } finally {
      server.close();
      await chromium.close();
    }
    const blocks = meanTable(comparisons, contenders, ["Lead", (results) => leadOf(results.slice(0, -1))]);
    return [`Chromium ${chromium.version()}, headless, by the wall clock.`, ...blocks];
  },
};
