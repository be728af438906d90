/** Coupling from the past on spins: a bit-sliced chain for two, a race for more. */
@NullMarked
package dev.oriel.internal.cftp;

import org.jspecify.annotations.NullMarked;
