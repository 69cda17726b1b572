/** Space has no fluids. */
@unmanaged
export class Current {}
