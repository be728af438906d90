/** The perfect Gibbs sampler. */
@NullMarked
package dev.oriel.internal.gibbs;

import org.jspecify.annotations.NullMarked;
