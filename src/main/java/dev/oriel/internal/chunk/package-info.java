/** Samplers as their callers see them, and the cache of the chunks that they fill. */
@NullMarked
package dev.oriel.internal.chunk;

import org.jspecify.annotations.NullMarked;
