/** Exact marginals in a ball, and certified bounds over whatever lies around it. */
@NullMarked
package dev.oriel.internal.bounds;

import org.jspecify.annotations.NullMarked;
