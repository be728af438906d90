/** Small pieces of text handling that several packages share. */
@NullMarked
package dev.oriel.internal.text;

import org.jspecify.annotations.NullMarked;
