/** Partition functions, entropies and marginals: exact by elimination, or estimated from exact samples. */
@NullMarked
package dev.oriel.internal.inference;

import org.jspecify.annotations.NullMarked;
