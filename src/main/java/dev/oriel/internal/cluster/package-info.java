/** Coupling from the past on the bonds of the random-cluster model. */
@NullMarked
package dev.oriel.internal.cluster;

import org.jspecify.annotations.NullMarked;
