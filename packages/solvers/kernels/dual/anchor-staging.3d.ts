/** In space, a bundle takes each lane's vectors straight into its own fields. */
@unmanaged
export class AnchorStaging {}
