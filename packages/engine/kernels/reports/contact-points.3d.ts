import { DEEP_OVERLAP } from "../../../collision/kernels";
import {
  Contact,
  ContactColumns,
  List,
  MAX_POINTS,
  add,
  laneOfLargest,
  lengthOf,
  neg,
  scaled,
  splat,
  sub,
  vec3,
  world,
  xOf,
  yOf,
  zOf,
  zeros,
} from "../../../core/kernels";

/** Only the points that bear a force or are within the margin, but at least one. The columns of the rest repeat the first. */
export function publishPoints(contact: Contact, entity: i32, columns: ContactColumns): void {
  const isNear = f32x4.lt(contact.separationLanes, splat(contact.margin));
  const shown = i32x4.bitmask(v128.or(isNear, f32x4.gt(contact.forceLanes, zeros())));
  const points = shown !== 0 ? shown : 1 << laneOfLargest(neg(contact.separationLanes));
  const a = contact.a;
  const force = contact.normalForce;
  const friction = scaled(contact.toWorld(vec3(contact.frictionForceX, contact.frictionForceY, 0)), <f32>world.dt);
  columns.pointCount[entity] = <u8>popcnt(points);
  columns.normalX[entity] = xOf(contact.normal);
  columns.normalY[entity] = yOf(contact.normal);
  columns.normalZ[entity] = zOf(contact.normal);
  columns.frictionImpulse[entity] = lengthOf(friction);
  columns.frictionImpulseX[entity] = xOf(friction);
  columns.frictionImpulseY[entity] = yOf(friction);
  columns.frictionImpulseZ[entity] = zOf(friction);
  for (let i = 0, left = points; i < MAX_POINTS; i++, left &= left - 1) {
    const point = ctz(left !== 0 ? left : points);
    const offset = sub(contact.toWorld(add(contact.leverA, contact.spotOf(point))), a.lever);
    columnAfter<f64>(columns, offsetof<ContactColumns>("x1"), 3 * i)[entity] = a.center.x + xOf(offset);
    columnAfter<f64>(columns, offsetof<ContactColumns>("y1"), 3 * i)[entity] = a.center.y + yOf(offset);
    columnAfter<f64>(columns, offsetof<ContactColumns>("z1"), 3 * i)[entity] = a.center.z + zOf(offset);
    // Deep overlap that the bodies were put in is the correction's, and bears on no impulse.
    const slack = max(contact.slacks[point], -DEEP_OVERLAP * contact.size);
    const share: f32 = left === 0 ? 0 : force > 0 ? contact.forces[point] / force : f32(i === 0);
    columnAfter<f32>(columns, offsetof<ContactColumns>("separation1"), i)[entity] = contact.separations[point] + slack;
    columnAfter<f32>(columns, offsetof<ContactColumns>("impulse1"), i)[entity] = share * contact.impulse;
  }
}

/** The column that is declared so many after the one at an offset. */
function columnAfter<T>(columns: ContactColumns, first: usize, count: i32): List<T> {
  return load<List<T>>(changetype<usize>(columns) + first + count * sizeof<usize>());
}
