// Pinball on a plain canvas. To play it, run this here and open the address:
// npx esbuild main.ts --bundle --format=esm --outdir=. --servedir=. --serve=127.0.0.1:8000
import { destroyPhysics } from "saddle-physics";
import { type Controls, createGame, updateGame } from "./game.js";
import { VIEW, createPainter } from "./picture.js";

const KEYS: Record<string, keyof Controls> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowDown: "plunger",
  Space: "plunger",
};

const canvas = document.querySelector("canvas");
const context = canvas?.getContext("2d");
if (!canvas || !context) throw new Error("The page needs a canvas.");

let game = createGame();
let paint = createPainter(context, game);

/** By key or by finger. A tap that is over within a frame still counts for that frame. */
const held = new Map<string | number, keyof Controls>();
const tapped = new Set<keyof Controls>();

function press(source: string | number, button: keyof Controls): void {
  held.set(source, button);
  tapped.add(button);
  if (game.ballsLeft > 0 || button !== "plunger" || !context) return;
  destroyPhysics(game.physics);
  game = createGame();
  paint = createPainter(context, game);
}

addEventListener("keydown", ({ code, repeat }) => code in KEYS && !repeat && press(code, KEYS[code]));
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("pointerdown", ({ pointerId, x, y }) => {
  const { top, height, width } = canvas.getBoundingClientRect();
  const across = (x - width / 2) / Math.min(width, (height * VIEW.width) / VIEW.height);
  const isOnPlunger = Math.abs(across - 0.43) < 0.1 && y > top + 0.8 * height;
  press(pointerId, isOnPlunger || game.ballsLeft === 0 ? "plunger" : across < 0 ? "left" : "right");
});
for (const name of ["pointerup", "pointercancel"] as const)
  addEventListener(name, ({ pointerId }) => held.delete(pointerId));
addEventListener("blur", () => held.clear());

function showScore(): void {
  const text = `${"●".repeat(game.ballsLeft)} ${game.score.toLocaleString("en")}`.trim();
  const score = document.querySelector("output");
  if (score && score.value !== text) score.value = text;
}

let last: number | undefined;
requestAnimationFrame(function frame(now) {
  const down = new Set([...held.values(), ...tapped]);
  tapped.clear();
  updateGame(
    game,
    { left: down.has("left"), right: down.has("right"), plunger: down.has("plunger") },
    (now - (last ?? now)) / 1000,
  );
  last = now;
  paint();
  showScore();
  requestAnimationFrame(frame);
});
showScore();
