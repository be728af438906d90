/** The lazy depth-first sampler. */
@NullMarked
package dev.oriel.internal.lazy;

import org.jspecify.annotations.NullMarked;
