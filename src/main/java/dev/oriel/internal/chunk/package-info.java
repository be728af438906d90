/** The cache of frozen chunks, and the ways in which samplers fill boxes. */
@NullMarked
package dev.oriel.internal.chunk;

import org.jspecify.annotations.NullMarked;
