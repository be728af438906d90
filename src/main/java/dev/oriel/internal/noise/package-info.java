/** The counter-based hash from which all randomness comes. */
@NullMarked
package dev.oriel.internal.noise;

import org.jspecify.annotations.NullMarked;
