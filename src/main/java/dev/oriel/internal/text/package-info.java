/** Small pieces of text output that several formats share. */
@NullMarked
package dev.oriel.internal.text;

import org.jspecify.annotations.NullMarked;
