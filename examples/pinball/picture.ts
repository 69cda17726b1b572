// Draws the game on a canvas, in the table's metres. Every solid thing is the outline of its own shapes.
import { type Point, getInterpolatedPose, getShape, listShapes } from "saddle-physics";
import { traceShape } from "saddle-physics/draw";
import { type Game, partsOf } from "./game.js";
import { BALL_RADIUS, type Kind, LANE_X, LEFT, type Part, RIGHT, TOP } from "./table.js";

const MARGIN = 0.012;
export const VIEW = { width: RIGHT - LEFT + 2 * MARGIN, height: TOP + MARGIN };

const [PINK, CYAN, GOLD, WHITE, DARK] = ["#ff4f9a", "#3fe0f0", "#ffd23f", "#ffffff", "#2c2460"];
const COLORS: Record<Kind, [fill: string, edge: string]> = {
  wall: [DARK, "#9f92ff"],
  island: ["#15405c", CYAN],
  gate: [GOLD, GOLD],
  sling: ["#5c1745", PINK],
  bumper: ["#5c1745", PINK],
  target: [GOLD, GOLD],
  rollover: [DARK, CYAN],
  flipper: [WHITE, PINK],
  plunger: ["#c3c9e0", WHITE],
};
/** s. */
const [FLASH_TIME, NEWS_TIME] = [0.12, 1.2];
const TRAIL_FRAMES = 8;

type Context = CanvasRenderingContext2D;

/** Returns a function that draws a frame. */
export function createPainter(context: Context, game: Game): () => void {
  const { physics } = game;
  const outlines = new Map(game.parts.map((part) => [part, outlineOf(game, part.body)]));
  const trails: Point[][] = [];
  let news: (Game["news"][number] & { time: number })[] = [];

  return () => {
    fitTable(context);
    drawPlayfield(context, game);
    for (const [part, outline] of outlines) drawPart(context, game, part, outline);

    const balls = [...game.balls].map((ball) => getInterpolatedPose(physics, ball)).map(({ x, y }): Point => [x, y]);
    if (trails.push(balls) > TRAIL_FRAMES) trails.shift();
    for (const [age, places] of trails.entries())
      for (const place of places) drawDisc(context, place, (BALL_RADIUS * age) / TRAIL_FRAMES, "#3fe0f030");
    for (const ball of balls) drawBall(context, ball);

    news.push(...game.news.map((item) => ({ ...item, time: physics.time })));
    news = news.filter(({ time }) => physics.time < time + NEWS_TIME);
    for (const { text, point, isBig, time } of news) {
      const age = (physics.time - time) / NEWS_TIME;
      context.globalAlpha = 1 - age ** (isBig ? 4 : 1);
      write(context, text, [point[0], point[1] + 0.04 * age], isBig ? 0.045 : 0.018, isBig ? GOLD : WHITE);
    }
    context.globalAlpha = 1;
    if (game.ballsLeft > 0) return;
    write(context, "GAME OVER", [0, 0.43], 0.05, GOLD);
    write(context, "Space or a tap plays again", [0, 0.385], 0.02, WHITE);
  };
}

function outlineOf({ physics }: Game, body: number): Path2D[] {
  return listShapes(physics, body).map((shape) => {
    const path = new Path2D();
    for (const [x, y] of traceShape(getShape(physics, shape)).points) path.lineTo(x, y);
    path.closePath();
    return path;
  });
}

/** Clears the canvas, and gives it a pixel for each of the screen's. */
function fitTable(context: Context): void {
  const { canvas } = context;
  const scale = (canvas.clientHeight * devicePixelRatio) / VIEW.height;
  const [width, height] = [Math.round(scale * VIEW.width), Math.round(scale * VIEW.height)];
  if (canvas.height !== height) Object.assign(canvas, { width, height });
  context.reset();
  context.setTransform(scale, 0, 0, -scale, scale * (MARGIN - LEFT), height);
  context.lineJoin = "round";
}

/** The paint and the lamps under the ball. */
function drawPlayfield(context: Context, game: Game): void {
  const radius = (RIGHT - LEFT) / 2;
  const glow = context.createRadialGradient(0, 0.8, 0.02, 0, 0.7, 0.7);
  glow.addColorStop(0, "#40207a");
  glow.addColorStop(1, "#130f33");
  context.fillStyle = glow;
  context.beginPath();
  context.roundRect(LEFT, 0, RIGHT - LEFT, TOP, [0, 0, radius, radius]);
  context.fill();

  for (const [index, { isLit }] of partsOf(game, "target").entries()) {
    const place: Point = [0.042 * (index - 2.5), 0.5 + 0.004 * (index - 2.5) ** 2];
    drawDisc(context, place, 0.018, isLit ? GOLD : DARK);
    write(context, "SADDLE"[index], place, 0.024, isLit ? DARK : "#8478d8");
  }
  write(context, `×${game.multiplier}`, [0, 0.31], 0.06, game.multiplier > 1 ? CYAN : DARK);
  write(context, "BALL SAVE", [0, 0.06], 0.018, game.physics.time < game.savedUntil ? CYAN : DARK);
  for (let arrow = 0; arrow < 5; arrow++) {
    const isOn = Math.floor(6 * game.physics.time) % 5 === arrow;
    write(context, "▲", [LANE_X, 0.3 + 0.05 * arrow], 0.02, isOn ? GOLD : DARK);
  }
}

function drawPart(context: Context, { physics }: Game, part: Part, outlines: Path2D[]): void {
  const { kind, body, isLit, scoredAt } = part;
  const { x, y, angle } = getInterpolatedPose(physics, body);
  const [fill, edge] = COLORS[kind];
  const isFlashing = physics.time < scoredAt + FLASH_TIME;
  if (kind === "plunger") drawSpring(context, y - 0.02);
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  const opacity = kind === "target" && isLit ? 0.15 : 1;
  context.strokeStyle = edge;
  context.fillStyle = isFlashing ? WHITE : isLit ? edge : fill;
  for (const outline of outlines) {
    context.globalAlpha = 0.18 * opacity;
    context.lineWidth = isFlashing ? 0.03 : 0.009;
    context.stroke(outline);
    context.globalAlpha = opacity;
    context.lineWidth = 0.0025;
    if (kind !== "wall") context.fill(outline);
    context.stroke(outline);
  }
  if (kind === "bumper") {
    drawDisc(context, [0, 0], 0.018, PINK);
    write(context, "★", [0, 0], 0.026, WHITE);
  }
  if (kind === "flipper") drawDisc(context, [0, 0], 0.004, PINK);
  context.restore();
}

function drawSpring(context: Context, top: number): void {
  context.beginPath();
  for (let turn = 0; turn <= 12; turn++) context.lineTo(LANE_X + (turn % 2 ? 0.009 : -0.009), (top * turn) / 12);
  context.lineWidth = 0.002;
  context.strokeStyle = COLORS.plunger[0];
  context.stroke();
}

function drawBall(context: Context, [x, y]: Point): void {
  const steel = context.createRadialGradient(x - 0.004, y + 0.005, 0.002, x, y, BALL_RADIUS);
  steel.addColorStop(0, WHITE);
  steel.addColorStop(1, "#8792b5");
  drawDisc(context, [x, y], BALL_RADIUS, steel);
}

function drawDisc(context: Context, [x, y]: Point, radius: number, fill: string | CanvasGradient): void {
  context.fillStyle = fill;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** Browsers draw no font as small as a centimetre is in metres, so a large one is scaled down. */
function write(context: Context, text: string, [x, y]: Point, size: number, color: string): void {
  context.save();
  context.transform(size / 40, 0, 0, -size / 40, x, y);
  Object.assign(context, { font: "800 40px system-ui", textAlign: "center", fillStyle: color });
  context.fillText(text, 0, 14);
  context.restore();
}
