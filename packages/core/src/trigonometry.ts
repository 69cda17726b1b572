// A quarter turn in two parts (Cody and Waite): the first has 33 bits, so its multiples are exact.
const QUARTER_TURN_HIGH = 1.5707963267341256;
const QUARTER_TURN_LOW = 6.077100506506192e-11;

/** The highest power in the Taylor series. On ±π/4 the next term is below rounding error. */
const SERIES_DEGREE = 18;

/** The series 1 − x²/(n(n+1)) (1 − …) that starts at n = `first`: 1 for the cosine, 2 for sin x / x. */
function series(square: number, first: number): number {
  let sum = 1;
  for (let n = SERIES_DEGREE - 2 + first; n >= first; n -= 2) sum = 1 - (square * sum) / (n * (n + 1));
  return sum;
}

/** With the same bits in every runtime, which `Math.cos` and `Math.sin` do not give. */
export function cosAndSin(angle: number): [cos: number, sin: number] {
  const quarters = Math.round(angle / (Math.PI / 2));
  const rest = angle - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_LOW;
  const cos = series(rest * rest, 1);
  const sin = rest * series(rest * rest, 2);
  const quadrant = ((quarters % 4) + 4) % 4;
  return quadrant === 0 ? [cos, sin] : quadrant === 1 ? [-sin, cos] : quadrant === 2 ? [-cos, -sin] : [sin, -cos];
}

/** The angle of a vector, in (−π, π]: `Math.atan2(y, x)` with the same bits in every runtime. */
export function angleOf(x: number, y: number): number {
  if (y === 0) return x < 0 ? Math.PI : 0;
  let angle = Math.sign(y) * (Math.PI / 2) * (1 - x / (Math.abs(x) + Math.abs(y)));
  // The guess is within 0.08 rad, and each step cubes the error.
  for (let i = 0; i < 3; i++) {
    const [cos, sin] = cosAndSin(angle);
    angle += (cos * y - sin * x) / (cos * x + sin * y);
  }
  return angle;
}
