/** Chooses the method, gives the one verdict for every seed, and finds advice that works. */
@NullMarked
package dev.oriel.internal.plan;

import org.jspecify.annotations.NullMarked;
