/** Worlds and finite samplers: start at {@link dev.oriel.World}. */
@NullMarked
package dev.oriel;

import org.jspecify.annotations.NullMarked;
