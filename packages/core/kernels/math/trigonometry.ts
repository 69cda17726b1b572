// The sine and cosine of an angle, from their Taylor series about the nearest quarter turn. Both are summed at once, in
// the two lanes of a vector.

/** π/2 in two parts. The first has 33 bits, so its product with a whole number of quarter turns is exact. */
const QUARTER_TURN_HIGH: f64 = 1.5707963267341256;
const QUARTER_TURN_LOW: f64 = 6.077100506506192e-11;

/** Within an eighth of a turn, the first term left out is below the rounding of f64. */
const TERMS: i32 = 9;

/** rad. Below this, as for most bodies that stand, four terms are enough. */
const SLIGHT: f64 = 0.03;

/** For each power of the square: its coefficient in the cosine, and in the sine over the angle. */
const COEFFICIENTS: usize = memory.data(TERMS * sizeof<v128>(), 16);
store<f64>(COEFFICIENTS, 1);
for (let power = 1; power < 2 * TERMS; power++) {
  const before = load<f64>(COEFFICIENTS + 8 * (power - 1));
  store<f64>(COEFFICIENTS + 8 * power, (power % 2 === 0 ? -before : before) / power);
}

/** (cos, sin), in two f64 lanes. @inline */
export function unitVector(angle: f64): v128 {
  return abs(angle) < SLIGHT ? unitVectorOfSlight(angle) : unitVectorOfAny(angle);
}

export function cosOf(unit: v128): f64 {
  return f64x2.extract_lane(unit, 0);
}

export function sinOf(unit: v128): f64 {
  return f64x2.extract_lane(unit, 1);
}

function unitVectorOfSlight(angle: f64): v128 {
  const square = f64x2.splat(angle * angle);
  const series = plusTimes(twoTerms(0, square), twoTerms(2, square), f64x2.mul(square, square));
  return f64x2.mul(series, f64x2(1, angle));
}

/** @inline */
function unitVectorOfAny(angle: f64): v128 {
  const quarters = nearest(angle * (2 / Math.PI));
  const rest = angle - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_LOW;
  const series = cosAndSinc(rest * rest);
  // Each quarter turn swaps the two, and negates the new cosine. Adding 0 turns −0 into 0.
  const quadrant = <i32>(<i64>quarters);
  const cos = cosOf(series) * (1 - (quadrant & 2));
  const sin = sinOf(series) * rest * (1 - ((quadrant + 1) & 2)) + 0;
  const unit = f64x2(cos, sin);
  return v128.bitselect(v128.shuffle<f64>(unit, unit, 1, 0), unit, i32x4.splat(-(quadrant & 1)));
}

/** The cosine, and the sine over the angle, given the square of one of up to an eighth of a turn. @inline */
export function cosAndSinc(squaredAngle: f64): v128 {
  const square = f64x2.splat(squaredAngle);
  const fourth = f64x2.mul(square, square);
  const high = plusTimes(twoTerms(5, square), twoTerms(7, square), fourth);
  const sum = plusTimes(twoTerms(1, square), plusTimes(twoTerms(3, square), high, fourth), fourth);
  return plusTimes(v128.load(COEFFICIENTS), sum, square);
}

function plusTimes(a: v128, b: v128, c: v128): v128 {
  return f64x2.add(a, f64x2.mul(b, c));
}

function twoTerms(first: i32, square: v128): v128 {
  return plusTimes(v128.load(COEFFICIENTS + 16 * first), v128.load(COEFFICIENTS + 16 * first + 16), square);
}
