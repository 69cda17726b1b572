// What the kernels ask of TypeScript.

/** The memory has grown, which detached every view of it. */
export declare function memoryGrew(): void;

/** Throws. */
export declare function outOfMemory(): void;

/** The user's pair filter, given two shape entities. */
export declare function allowsPair(shapeA: i32, shapeB: i32): bool;

/** The user's contact modifier, given the address of a `ContactOffer`. It returns whether the contact is to act. */
export declare function modifyContact(offer: usize): bool;
