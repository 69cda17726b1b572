// What an explosion is in any space: its keys, its strength at a distance, and where it looks from.
import { checkKeys, checkMask, invalidValue, unknownName } from "@saddle/core/shared";

/** The keys of a blast that are the same in the plane and in space. */
export interface AnyExplosion {
  /** How far it reaches, m. */
  radius: number;
  impulse: number;
  /** Its strength at a share s of the radius: 1 − s, the square of that, or 1. Default "linear". */
  falloff?: "linear" | "quadratic" | "none";
  /** The layers that it hits, as 32 bits. Default: all. */
  mask?: number;
  /** The layers that shield what is behind them. Default: all. 0 lets it through everything. */
  shieldMask?: number;
  /** A body that is not hit and does not shield, such as the bomb. */
  exclude?: number;
}

const KEYS = ["position", "radius", "impulse", "falloff", "mask", "shieldMask", "exclude"];

const FALLOFFS = {
  linear: (share: number): number => 1 - share,
  quadratic: (share: number): number => (1 - share) * (1 - share),
  none: (): number => 1,
};

/** Of the radius. A blast that is deeper in the ground than this is smothered. */
const DEEPEST = 0.5;

/** Checks what the queries would not, and returns its strength at a distance. */
export function strengthOf(explosion: AnyExplosion): (distance: number) => number {
  checkKeys(explosion, KEYS, "explosion");
  const { radius, impulse, falloff = "linear", shieldMask = ~0 } = explosion;
  if (!(Number.isFinite(radius) && radius > 0)) throw invalidValue("radius", "a finite number above 0", radius);
  if (!Number.isFinite(impulse)) throw invalidValue("impulse", "a finite number", impulse);
  if (!Object.hasOwn(FALLOFFS, falloff)) throw unknownName("choice", falloff, Object.keys(FALLOFFS), "falloff");
  checkMask(shieldMask, "shieldMask");
  return (distance) => impulse * FALLOFFS[falloff](distance / radius);
}

/** What shields, as a blast feels its way about. */
export interface Shields<Point> {
  /** Points at a distance from one, in each of a few directions. */
  around(point: Point, distance: number): Point[];
  /** The bodies that a point is in. */
  holdersOf(point: Point): number[];
  isDynamic(body: number): boolean;
}

/**
 * A blast often goes off on a surface or a little under it, so it looks from the nearest open point: to within `skin` for
 * anything, and to within a share of its radius for ground. A dynamic body that it is deeper in is the bomb.
 */
export function eyeOf<Point>(shields: Shields<Point>, center: Point, skin: number, radius: number): Point | undefined {
  const { around, holdersOf, isDynamic } = shields;
  const isOpen = (point: Point): boolean => holdersOf(point).length === 0;
  const isAboveGround = (point: Point): boolean => holdersOf(point).every(isDynamic);
  let eye = around(center, skin).every(isOpen) ? center : around(center, 2 * skin).find(isOpen);
  if (!eye && isAboveGround(center)) eye = center;
  for (let distance = 2 * skin; !eye && distance <= DEEPEST * radius; distance *= 2)
    eye = around(center, distance).find(isAboveGround);
  return eye;
}
