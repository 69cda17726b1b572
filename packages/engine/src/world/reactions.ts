import { type AnyKernels, type AnyRowRecord, type RecordList, RowKind } from "@saddle/core/shared";

type RowSource<Term> = Pick<AnyKernels, "listAllRows" | "world"> & {
  readonly rows: RecordList<NoInfer<Term> & AnyRowRecord>;
  readonly couplingTerms: RecordList<Term>;
};

/** Visits each term of the step's contacts and joints, with the force that it bore in the last step. */
export function forEachReaction<Term>(kernels: RowSource<Term>, visit: (term: Term, force: number) => void): void {
  kernels.listAllRows();
  const { rows, couplingTerms, world } = kernels;
  for (let index = 0; index < rows.length; index++) {
    const row = rows.at(index);
    const force = row.impulse / world.dt;
    visit(row, force);
    for (let i = 0; row.kind === RowKind.Joint && i < row.count; i++) visit(couplingTerms.at(row.first + i), force);
  }
}
