/** Exact samples of finite systems of small width, by variable elimination. */
@NullMarked
package dev.oriel.internal.elimination;

import org.jspecify.annotations.NullMarked;
