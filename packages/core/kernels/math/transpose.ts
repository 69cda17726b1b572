import { column0, column1, column2, column3 } from "./lanes";

/** Four rows of four numbers, written a row at a time and read a column at a time. */
@unmanaged
export class Transpose {
  private row0!: v128;
  private row1!: v128;
  private row2!: v128;
  private row3!: v128;

  @inline
  setRow(lane: i32, a: f64, b: f64, c: f64, d: f64): void {
    this.setLanes(lane, f32x4(<f32>a, <f32>b, <f32>c, <f32>d));
  }

  @inline
  setLanes(row: i32, lanes: v128): void {
    v128.store(changetype<usize>(this) + row * sizeof<v128>(), lanes);
  }

  @inline
  setRows(a: v128, b: v128, c: v128, d: v128): void {
    this.row0 = a;
    this.row1 = b;
    this.row2 = c;
    this.row3 = d;
  }

  @inline
  setColumns(a: v128, b: v128, c: v128, d: v128): void {
    this.setRows(column0(a, b, c, d), column1(a, b, c, d), column2(a, b, c, d), column3(a, b, c, d));
  }

  @inline
  get first(): v128 {
    return column0(this.row0, this.row1, this.row2, this.row3);
  }

  @inline
  get second(): v128 {
    return column1(this.row0, this.row1, this.row2, this.row3);
  }

  @inline
  get third(): v128 {
    return column2(this.row0, this.row1, this.row2, this.row3);
  }

  @inline
  get fourth(): v128 {
    return column3(this.row0, this.row1, this.row2, this.row3);
  }

  @inline
  at(row: i32, column: i32): f32 {
    return load<f32>(changetype<usize>(this) + row * sizeof<v128>() + column * sizeof<f32>());
  }
}
