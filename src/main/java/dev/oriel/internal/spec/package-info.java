/** All that a sample depends on, and its text. */
@NullMarked
package dev.oriel.internal.spec;

import org.jspecify.annotations.NullMarked;
