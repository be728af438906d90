package dev.oriel.internal.cluster;

/** How the two ends of a bond lie without it, in one of the bounds. */
enum Relation {
    /** Open bonds join them, or both reach anchors of one spin. */
    JOINED,

    /** They reach anchors of different spins. */
    OPPOSED,

    /** One of them reaches neither the other nor an anchor, and that holds above too. */
    APART,

    /** The same, but it may not hold above. */
    APART_BELOW,

    /** A {@link FaceWalk} cannot tell. */
    UNKNOWN
}
