/** The drivers of coupling from the past: they run a bounding chain from ever further back, until it settles. */
@NullMarked
package dev.oriel.internal.past;

import org.jspecify.annotations.NullMarked;
