import { checkNumber, checkObject, invalidValue, unknownName } from "@saddle/core/shared";

/** The settings of a `pointGravity` field that have no coordinates. */
export interface Attraction {
  /** G × the attracting mass: the acceleration at a distance of 1, m³/s². A negative one repels. */
  readonly strength: number;
  /** Within this the pull falls linearly to 0, as inside a uniform planet, m. Default 0. */
  readonly radius?: number;
}

/** The force on a body for each unit of its offset from the centre, given the square of that. */
type Pull = (body: { mass: number; gravityScale: number }, squaredDistance: number) => number;

const OPTIONS = ["strength", "center", "radius"];

export function pullOf(options: Attraction): Pull {
  checkObject(options, "options");
  for (const key of Object.keys(options)) if (!OPTIONS.includes(key)) throw unknownName("option", key, OPTIONS);
  const { strength, radius = 0 } = options;
  checkNumber(strength, "strength");
  if (!(Number.isFinite(radius) && radius >= 0)) throw invalidValue("radius", "a finite number, 0 or more", radius);
  return (body, squaredDistance) => {
    const distance = Math.max(radius, Math.sqrt(squaredDistance));
    return distance && (strength * body.mass * body.gravityScale) / (distance * distance * distance);
  };
}
