import { add, column0, column1, column2, mul, sub, zeros } from "../math/lanes";
import { Rotation } from "./rotation";
import { Vec3, allW, allX, allY, allZ, combination, dot, vec3, xyz } from "./vec3";

/** A 3×3 matrix in f32, by its columns. @shared @readonly */
@unmanaged
export class Matrix3 {
  x!: Vec3;
  y!: Vec3;
  z!: Vec3;

  @inline set(x: Vec3, y: Vec3, z: Vec3): void {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  @inline setRows(a: Vec3, b: Vec3, c: Vec3): void {
    this.set(column0(a, b, c, zeros()), column1(a, b, c, zeros()), column2(a, b, c, zeros()));
  }

  @inline setDiagonal(diagonal: Vec3): void {
    this.set(mul(diagonal, vec3(1, 0, 0)), mul(diagonal, vec3(0, 1, 0)), mul(diagonal, vec3(0, 0, 1)));
  }

  /** R = (2w² − 1) 1 + 2 v vᵀ + 2w [v]×, for the quaternion (v, w). */
  @inline setRotation(q: Rotation): void {
    const twice = add(q, q);
    const v = xyz(q);
    const w = allW(twice);
    const x = mul(v128.shuffle<f32>(q, q, 3, 2, 1, 0), vec3(1, 1, -1));
    const y = mul(v128.shuffle<f32>(q, q, 2, 3, 0, 1), vec3(-1, 1, 1));
    const z = mul(v128.shuffle<f32>(q, q, 1, 0, 3, 2), vec3(1, -1, 1));
    this.set(
      add(mul(v, allX(twice)), sub(mul(x, w), vec3(1, 0, 0))),
      add(mul(v, allY(twice)), sub(mul(y, w), vec3(0, 1, 0))),
      add(mul(v, allZ(twice)), sub(mul(z, w), vec3(0, 0, 1))),
    );
  }

  /** The symmetric matrix that has these eigenvalues along the rotation's axes. */
  @inline setPrincipal(values: Vec3, axes: Rotation): void {
    this.setRotation(axes);
    const x = this.x;
    const y = this.y;
    const z = this.z;
    this.set(
      combination(x, y, z, mul(values, column0(x, y, z, zeros()))),
      combination(x, y, z, mul(values, column1(x, y, z, zeros()))),
      combination(x, y, z, mul(values, column2(x, y, z, zeros()))),
    );
  }

  @inline column(index: i32): Vec3 {
    return v128.load(changetype<usize>(this) + index * sizeof<v128>());
  }

  @inline times(v: Vec3): Vec3 {
    return combination(this.x, this.y, this.z, v);
  }

  /** uᵀ M v. */
  @inline between(u: Vec3, v: Vec3): f32 {
    return dot(u, this.times(v));
  }
}
