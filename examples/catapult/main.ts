// A catapult against a castle, drawn with pixi.js. To play it, run this here and open the address:
// npx esbuild main.ts --bundle --format=esm --outdir=. --servedir=. --serve=127.0.0.1:8000
import { Application } from "pixi.js";
import { destroyPhysics } from "saddle-physics";
import { type Aim, aimToPeakAt, withinReach } from "./catapult.js";
import { createGame, fire, updateGame } from "./game.js";
import { createStage } from "./stage.js";

/** How fast the arrow keys change the aim, for each second. */
const AIM_RATE: Aim = { elevation: 0.35, speed: 4 };

const app = new Application();
await app.init({
  resizeTo: window,
  backgroundAlpha: 0,
  antialias: true,
  resolution: devicePixelRatio,
  autoDensity: true,
});
document.body.prepend(app.canvas);

let game = createGame();
let stage = createStage(app, game);
let aim: Aim = { elevation: 0.75, speed: 19 };

function restart(): void {
  stage.destroy();
  destroyPhysics(game.physics);
  game = createGame();
  stage = createStage(app, game);
}

function act(): void {
  if (game.outcome) restart();
  else fire(game, aim);
}

const pressed = new Set<string>();
addEventListener("keydown", ({ code, repeat }) => {
  pressed.add(code);
  if (code === "Space" && !repeat) act();
  if (code === "KeyR" && !repeat) restart();
});
addEventListener("keyup", ({ code }) => pressed.delete(code));
addEventListener("blur", () => pressed.clear());
for (const name of ["pointerdown", "pointermove"] as const)
  addEventListener(name, (event) => (aim = aimToPeakAt(stage.toWorld(event))));
addEventListener("pointerup", act);

function steer(seconds: number): void {
  const axis = (more: string, less: string): number =>
    seconds * (Number(pressed.has(more)) - Number(pressed.has(less)));
  aim = withinReach({
    elevation: aim.elevation + AIM_RATE.elevation * axis("ArrowUp", "ArrowDown"),
    speed: aim.speed + AIM_RATE.speed * axis("ArrowRight", "ArrowLeft"),
  });
}

function status(): string {
  if (game.outcome === "won") return `The castle is yours! Shots to spare: ${game.ammunition.length}`;
  return `${game.outcome ? "The castle holds. " : ""}Knights: ${game.knights.size} · Shots: ${game.ammunition.length}`;
}

function showStatus(): void {
  const output = document.querySelector("output");
  if (output && output.value !== status()) output.value = status();
}

app.ticker.add(({ deltaMS }) => {
  steer(deltaMS / 1000);
  updateGame(game, deltaMS / 1000);
  stage.draw(aim);
  showStatus();
});
showStatus();
