/** What a method is asked to sample, and what it must offer in return. */
@NullMarked
package dev.oriel.internal.engine;

import org.jspecify.annotations.NullMarked;
