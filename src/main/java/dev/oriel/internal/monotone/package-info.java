/** Coupling from the past for spins that have an order, with a lowest and a highest configuration. */
@NullMarked
package dev.oriel.internal.monotone;

import org.jspecify.annotations.NullMarked;
